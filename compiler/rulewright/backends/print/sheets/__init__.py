"""Reference sheets and player aids."""
