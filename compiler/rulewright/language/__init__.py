"""From the text of an effect to its syntax tree, over the words that a pack declares."""
