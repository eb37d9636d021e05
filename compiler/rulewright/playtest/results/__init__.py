"""Counting what happened in the games, and how sure each figure is."""
