"""Workbooks, variants and changes to a pack's own files."""
