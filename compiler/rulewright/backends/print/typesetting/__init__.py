"""Running Typst, and proofing what it sets."""
