# Each action is on five cards, and on one tile of the grid, which borrows the card's rule.
basis: rulebook

kinds:
  action card:
    starts in: deck
    goes to: hand
    returns to: discard pile
    basis: ruling
    note: There are 45 cards, which we take to be five of each action.
  action tile: {}

places:
  deck: {holds: [action card], pile: true, seen by: nobody, refills from: discard pile}
  discard pile: {holds: [action card], pile: true}
  hand: {of: player, holds: [action card], seen by: owner}

rules:
  new-deck:
    name: A new deck
    does: |
      after a player draws action cards if the deck is empty:
        shuffle the action cards in the discard pile into the deck
    says: As soon as the last action card is drawn, shuffle the discard pile into a new deck.
    examples:
      - name: the discards are shuffled as soon as the last card is drawn
        given: {Ben: {hand: [Ship, Weave]}}
        setup: |
          Ben discards all action cards in their hand
          repeat until the deck has exactly 1 action card:
            remove the top action card in the deck
        do: draw 1 action card
        check: [the deck has exactly 2 action cards, the discard pile is empty]

figures:
  hand: action cards in their hand
  hand size: number of action cards in their hand

action cards:
  wood:
    name: Wood
    count: 5
    effect: Gain 1 wood.
    examples: &wood
      - {given: {Ann: {wood: 1}}, expect: {Ann: {wood: 2, cubes left: 38}}}
      - {name: a full warehouse takes no more, given: {Ann: {wood: 4}}, expect: {Ann: {wood: 4}}}

  brick:
    name: Brick
    count: 5
    effect: Gain 1 brick.
    examples: &brick
      - {expect: {Ann: {brick: 1, wood: 0}}}

  marble:
    name: Marble
    count: 5
    effect: Gain 1 marble.
    examples: &marble
      - {expect: {Ann: {marble: 1, wood: 0}}}

  weave:
    name: Weave
    count: 5
    effect: &weaving Gain 1 cloth for each workshop you have.
    examples: &weave
      - {given: {Ann: {workshops: 3}}, expect: {Ann: {cloth: 3}}}
      - {name: only what fits is woven, given: {Ann: {workshops: 2, cloth: 7}}, expect: {Ann: {cloth: 8}}}

  build:
    name: Build
    count: 5
    effect: &building |
      Choose one:
      - Build a ship.
      - Build a trade house in a trade city.
      - Build a workshop.
    examples: &build
      - given: {Ann: {wood: 3, brick: 3}}
        answers: [{options: [ship, trade-house, workshop], answer: ship}]
        expect: {Ann: {ships: 1, wood: 1, brick: 3, cubes left: 36}}
      - given: {Ann: {wood: 1, brick: 1}}
        expect: {Ann: {workshops: 2, wood: 0, brick: 0}}
      - name: one trade house to a city for each player
        given: {Ann: {brick: 2, trade houses: 1}, Ben: {trade houses: 3}}
        answers: [{options: [bruges, hamburg], answer: hamburg}]
        expect: {Ann: {trade houses: 2, brick: 0}}
      - name: with no piece left, nothing is paid
        given: {Ann: {wood: 4, ships: 3}}
        expect: {Ann: {wood: 4, ships: 3}}

  base-artwork:
    name: Artwork
    count: 5
    effect: &sculpting Present an artwork from your marble to a gallery.
    examples: &artwork
      - given: {Ann: {marble: 2, cloth: 1}}
        answers: [Santa Croce gallery]
        expect: {Ann: {marble: 1, cloth: 1, artworks: 1, contributed: 0}}
      - name: the four buildings have room for 5, 4, 3 and 4
        given: {Ann: {marble: 2}}
        setup: |
          Ben places 4 cubes on Santa Maria del Fiore gallery
          Ben places 4 cubes on Santa Croce gallery
          Ben places 2 cubes on San Miniato gallery
          Ben places 4 cubes on Palazzo Vecchio gallery
        answers: [{options: [santa-maria-del-fiore-gallery, san-miniato-gallery], answer: san-miniato-gallery}]
        then:
          - {play: base-artwork, check: every gallery is full}

  ship:
    name: Ship
    count: 5
    effect: Ship cloth.
    examples: &ship
      - name: one cloth for each ship, split freely
        given: {Ann: {ships: 2, cloth: 3}}
        answers: [Lisbon quay, London quay]
        expect: {Ann: {cloth: 1, shipped: 2}}
      - {name: "no ship, no delivery", given: {Ann: {cloth: 3}}, expect: {Ann: {cloth: 3}}}

  transport:
    name: Transport
    count: 5
    effect: Transport cloth.
    examples: &transport
      - name: one cloth to each city with a trade house
        given: {Ann: {trade houses: 2, cloth: 3}}
        answers:
          - {options: [troyes-market, bruges-market], answer: bruges-market}
          - {options: [troyes-market, no], answer: troyes-market}
        expect: {Ann: {cloth: 1, transported: 2}}
        then:
          - {play: transport, answers: [Bruges market], expect: {Ann: {cloth: 0, transported: 3}}}

  contribute:
    name: Contribute
    count: 5
    effect: &contributing |
      Choose one:
      - Move 1 wood to a church's wood row.
      - Move 1 brick to a church's brick row.
      - Move 1 marble to a church's marble row.
    examples: &contribute
      - given: {Ann: {wood: 1, marble: 2, cloth: 1}}
        answers: [{options: [wood, marble], answer: marble}, San Miniato marble]
        expect: {Ann: {wood: 1, marble: 1, contributed: 1, artworks: 0}}

action tiles:
  wood-action: {name: Wood, effect: Gain 1 wood., examples: *wood}
  brick-action: {name: Brick, effect: Gain 1 brick., examples: *brick}
  marble-action: {name: Marble, effect: Gain 1 marble., examples: *marble}
  weave-action: {name: Weave, effect: *weaving, examples: *weave}
  build-action: {name: Build, effect: *building, examples: *build}
  artwork-action: {name: Artwork, effect: *sculpting, examples: *artwork}
  ship-action: {name: Ship, effect: Ship cloth., examples: *ship}
  transport-action: {name: Transport, effect: Transport cloth., examples: *transport}
  contribute-action: {name: Contribute, effect: *contributing, examples: *contribute}
