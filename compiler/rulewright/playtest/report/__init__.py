"""A playtest's findings: as sentences, as JSON and as a page."""
