basis: rulebook

game:
  play: |
    repeat until rounds left is 0:
      begin the round
      each player takes a turn
      set rounds left to rounds left minus 1
      end the round
  score: shine
  winners: players with the highest shine then berries

markers:
  rounds left: {is: number, of: game, start: 8}

# A term is a named number. A card can change one for a while, as Bargain does.
terms:
  price: 3
  die: 1/2/3/4/5/6
  shine:
    is: rings times spoons times keys
    examples:
      - given: {Ann: {rings: 2, spoons: 3, keys: 4}, Ben: {rings: 6, spoons: 6}}
        finish: true
        expect: {Ann: {score: 24}, Ben: {score: 0}}

# A phrase is a new verb. A card can react to one, as Berry Bush does.
phrases:
  take a turn: |
    begin the turn
    draw 1 card from the deck
    may use a card in their hand
    choose:
      - forage
      - go shopping
    refill the lawn
    end the turn

  use a {card}: Discard the card and play it.

  forage: |
    roll the die
    resolve the first find whose face is it

  go shopping:
    does: |
      buy a trinket on the lawn
      may repeatedly buy a trinket on the lawn
    examples:
      - name: 7 berries buy two trinkets
        given: {Ann: {berries: 7}}
        setup: |
          return all trinkets on the lawn
          draw 4 keys from the hedge to the lawn
        do: go shopping
        answers: [key]
        expect: {Ann: {berries: 1, keys: 2}}

  buy a {trinket}: |
    pay price berries to:
      take the trinket

  refill the lawn: Draw trinkets from the hedge to the lawn until the lawn has 4 trinkets.

tables:
  finds:
    row: find
    fields: {face: number, effect: effect}
    rows:
      Thorns: {face: 1, effect: Gain 2 berries.}
      Gossip: {face: 2, effect: Gain 2 berries and draw 1 card.}
      Rowan: {face: 3, effect: Gain 3 berries.}
      Elder: {face: 4, effect: Gain 4 berries.}
      Bramble: {face: 5, effect: Gain 5 berries.}
      Glint: {face: 6, effect: Draw 1 trinket from the hedge.}
