"""Holding files against the JSON Schemas."""
