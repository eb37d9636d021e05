# In the manner of whist: follow suit if you can, and the best trump or led card wins.
format: 2
pack: trick-taker
players: [3, 4]

resources:
  trick: {}

places:
  hand: {of: player, holds: [card], seen by: owner}
  mat: {of: player, holds: [card]}

tables:
  suits:
    row: suit
    rows: {Acorns: {}, Bells: {}, Leaves: {}}

kinds:
  card:
    goes to: hand
    fields: {house: suit, rank: number, effect: effect}

figures:
  hand: cards in their hand

terms:
  led suit: the house of the first card on the mat of the first player in turn order
  a {card} is legal: the house of the card is the led suit or they have no cards in their hand whose house is the led suit

cards:
  acorn-2: {name: Acorn Two, house: Acorns, rank: 2}
  acorn-9: {name: Acorn Nine, house: Acorns, rank: 9}
  bell-3: {name: Bell Three, house: Bells, rank: 3}
  leaf-8: {name: Leaf Eight, house: Leaves, rank: 8}
  leaf-10: {name: Leaf Ten, house: Leaves, rank: 10}
  herald:
    name: Herald
    house: Acorns
    rank: 5
    effect: |
      go first
      move this card to your mat
      each other player moves a legal card from their hand to their mat
      let the trumps be anyone's cards on a mat whose house is Bells
      let the followers be anyone's cards on a mat whose house is the led suit
      if there are trumps:
        the owner of the sole (trumps with the highest rank) takes the lead
      otherwise:
        the owner of the sole (followers with the highest rank) takes the lead
    examples:
      - name: a higher card of another suit does not win
        given: {Ben: {hand: "Acorn Nine, Bell Three"}, Cat: {hand: Leaf Ten}}
        answers: [{player: Ben, options: [acorn-9], answer: acorn-9}]
        expect: {Ann: {tricks: 0}, Ben: {tricks: 1}, Cat: {tricks: 0}}
        check: Ben is the first player in turn order
      - name: the lowest trump wins
        given: {Ben: {hand: Acorn Nine}, Cat: {hand: "Leaf Ten, Bell Three"}}
        answers: [{player: Cat, options: [leaf-10, bell-3], answer: bell-3}]
        expect: {Ben: {tricks: 0}, Cat: {tricks: 1}}

phrases:
  take the lead: |
    gain 1 trick
    return anyone's cards on a mat
    go first
