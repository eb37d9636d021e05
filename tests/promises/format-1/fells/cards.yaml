cards:
  offering:    # from the hand, the camp or the heap
    name: Offering
    count: 6
    effect: discard 1 card, then gain 2 talismen
  alms:
    name: Alms
    count: 5
    effect: "each player loses 1 coin, then each player with the fewest coins gains 2 coins"
  toll:
    name: Toll
    count: 5
    effect: each player gives 3 coins to the next player
  howl:
    name: Howl
    count: 5
    effect: |
      # The richest is paid, and the wolves come for the rest.
      the first player with the most coins gains 1 talisman
      each other player gains 1 wolf
  scout:
    name: Scout
    count: 6
    effect: draw 2 cards from the deck
  lantern:
    name: Lantern
    count: 5
    effect: gain 1 coin
    power: |
      after you draw cards:
        gain 1 coin
  idol:
    name: "Idol \U0001F5FF"
    count: 6
    effect: may pay 2 coins, then gain 1 talisman

omens:
  frost: {name: Frost, module: omens, effect: each player loses 1 coin}
  thaw: {name: Thaw, module: omens, effect: each player with the fewest talismen gains 1 coin}
