"""Actions: a verb with its objects."""
