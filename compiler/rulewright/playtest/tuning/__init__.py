"""Trying several numbers for a value, to find the one that comes nearest to fair."""
