"""From the many readings of a sentence to its one meaning, or to a message."""
