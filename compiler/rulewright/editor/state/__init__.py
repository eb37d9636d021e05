"""A pack being edited: its unsaved text, its history, and its files."""
