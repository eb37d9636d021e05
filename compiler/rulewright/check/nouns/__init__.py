"""Values and tests: what a noun phrase means, and what is claimed of it."""
