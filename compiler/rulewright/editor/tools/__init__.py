"""Try it, Playtest and Print."""
