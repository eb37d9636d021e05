"""Expressions in words: things, collections, numbers and tests."""
