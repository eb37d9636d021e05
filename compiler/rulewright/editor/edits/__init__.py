"""What a user can change, and where in the YAML each change is written."""
