"""Playing a playtest's games, here or on a cluster."""
