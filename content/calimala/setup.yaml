basis: rulebook

values:
  contractors each: {3: 3, 4: 2, 5: 2}
  scoring cards dealt: {3: 3, 4: 2, 5: 2}

places:
  card display: {holds: [action card]}

setup:
  board:
    does: |
      place the Contribute action tile on plot E
      for each empty plot:
        place 1 action tile on it at random
      for each seat:
        place 1 scoring tile on it at random
    says: >-
      Lay the action tiles out in a grid of 3 by 3, with Contribute in the centre and the others at random. Workers
      will go on the 12 spaces between them. Shuffle the scoring tiles, and deal them face up to the 15 seats of the
      council. The seats are taken row by row from the top, each from left to right.
    basis of:
      details:
        basis: ruling
        note: >-
          The first edition's text does not say where Contribute lies, so we follow summaries of the second. Its layout
          for a first game is a picture that we do not have.

  pieces:
    does: |
      each player:
        gain {contractors each} contractors
        gain 1 workshop
        draw {scoring cards dealt} scoring cards
    says: >-
      Each player starts with one workshop. Other workshops, ships and trade houses count only once built, and three of
      each is the limit. Each puts a marker on 0 of the scoring track, and takes a 50 tile on reaching 50 points.
      With 3/4/5 players, each takes {contractors each} contractors and is dealt {scoring cards dealt} of the shuffled
      scoring cards.
    reminder: >-
      Your stock of workers is your family members (the discs of your colour) and your contractors (white discs). What a
      cube stands for depends on where it lies: wood, brick or marble in a warehouse, and cloth in the cloth store. Cubes that you pay go back.

  open-scoring-card:
    does: If there are 4 or fewer players, draw 1 scoring card from the scoring deck to the scoring display.
    says: With 3 or 4 players, turn one more scoring card face up beside the board.
    examples:
      - {players: 3, check: [the scoring display has exactly 1 scoring card, the scoring deck is empty]}
      - {players: 4, check: [the scoring display has exactly 1 scoring card, the scoring deck has exactly 1 scoring card]}
      - {players: 5, check: [the scoring display is empty, the scoring deck is empty]}

  starting-cards:
    does: |
      for each Wood action card, Brick action card, Marble action card, Weave action card and Build action card as the starter:
        draw 1 starter from the deck to the card display
    says: >-
      Lay out one each of the Wood, Brick, Marble, Weave and Build action cards as the card display. The youngest
      player starts, and takes the active player token, which passes clockwise after each turn.

phrases:
  keep their scoring cards:
    does: keep only a scoring card in their secret pile
    says: keep 1 of your scoring cards in secret, and put the others away unseen
    examples:
      - name: one of three is kept
        players: 3
        setup: |
          each player returns all their scoring cards
          take the Lisbon scoring card, the London scoring card and the Troyes scoring card from the scoring deck
        do: keep their scoring cards
        answers: [{options: [lisbon-card, london-card, troyes-card], answer: london-card}]
        expect: {Ann: {scoring cards: London}}

  keep only {scoring card}: return the scoring cards in their secret pile except the scoring card

  make their opening choice:
    says: choose your starting card
    does: |
      take 1 action card from the card display
      adopt a family if the intrigue module is in use

  clear the displays:
    does: |
      shuffle the action cards in the card display into the deck
      remove all families in the family display
    says: shuffle the action cards that are left into the deck, and put any family that is left away
