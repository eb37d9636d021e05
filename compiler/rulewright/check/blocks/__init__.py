"""Sentences, and the blocks that they open."""
