"""Applying variants to a pack."""
