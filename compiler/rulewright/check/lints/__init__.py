"""Mistakes that only show once the whole pack is checked."""
