"""The table: a game of people and bots that saves itself, and the page in static/ that shows it.

`match` and `saving` serve the terminal too. `screen` decides whose eyes are on the page, `scene`
makes their view into what is drawn, and `box` says once how everything looks and where it lies.
"""
