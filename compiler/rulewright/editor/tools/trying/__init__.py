"""Try it: a table for a card, the card played on it, and the story of what happened."""
