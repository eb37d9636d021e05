basis: secondary

values:
  contractors each: {3: 3, 4: 2, 5: 2}
  scoring cards dealt: {3: 3, 4: 2, 5: 2}

places:
  card display: {holds: [action card]}

setup:
  board: |
    place the Contribute action tile on plot E
    for each empty plot:
      place 1 action tile on it at random
    for each seat:
      place 1 scoring tile on it at random

  pieces: |
    each player:
      gain {contractors each} contractors
      gain 1 workshop
      draw {scoring cards dealt} scoring cards

  starting-cards:
    does: |
      for each Wood action card, Brick action card, Marble action card, Weave action card and Build action card as the starter:
        draw 1 starter from the deck to the card display
    basis: stand-in
    note: >-
      Each player chooses a starting action card, but how is not known. Here they pick from five,
      in reverse turn order.

phrases:
  keep their scoring cards:
    does: return 1 scoring card from their secret pile
    basis: stand-in
    note: Each player keeps some of their scoring cards, but how many is not known. Here it is all but one.

  make their opening choice: |
    take 1 action card from the card display
    adopt a family if the intrigue module is in use

  clear the displays:
    does: |
      shuffle the action cards in the card display into the deck
      remove all families in the family display
      shuffle the scoring deck
      draw 1 scoring card from the scoring deck to the scoring display
    basis: stand-in
    note: A scoring card lies open at some player counts, and which is not known. Here one always does.
