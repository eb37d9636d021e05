"""From the text of a rule to every tree that it can be read as, over a pack's own words."""
