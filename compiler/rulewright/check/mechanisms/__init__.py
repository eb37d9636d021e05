"""The mechanisms of docs/mechanisms.md, each from its words to its nodes."""
