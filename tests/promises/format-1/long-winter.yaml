format: 1
variant: long-winter
extends: fells
add:
  omens:
    blizzard:    # with no module, so it falls in every game
      name: Blizzard
      effect: each player with the most coins gains 1 wolf
change:
  offering: {effect: 'discard 2 cards, then gain 3 talismen'}
