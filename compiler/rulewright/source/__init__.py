"""Files in and out: text, and YAML with positions."""
