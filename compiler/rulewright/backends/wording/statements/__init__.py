"""Statements as sentences: actions, and the blocks that hold them."""
