# Cards on pieces that are what they are only by where they lie, and on places inside places.
format: 2
variant: calimala-places
extends: calimala
add:
  families:
    storer:
      power: Your warehouse size is increased by 1 for each ship you have.
      examples:
        - given: {Ann: {family: Storer, ships: 2}}
          do: gain 9 wood
          expect: {Ann: {wood: 6}}
    carpenter:
      effect: Place 1 wood in Santa Croce.
      examples:
        - given: {Ann: {wood: 1}}
          expect: {Ann: {wood: 0, artworks: 0}}
          check: Santa Croce wood has exactly 1 cube
    dealer:
      effect: You may trade 1 wood for 1 brick, or 1 brick for 1 wood.
      examples:
        - given: {Ann: {brick: 1}}
          answers: [yes]
          expect: {Ann: {wood: 1, brick: 0}}
    gambler:
      effect: You may discard an action card to draw a new one.
      examples:
        - given: {Ann: {hand: [wood]}}
          answers: [yes]
          expect: {Ann: {hand size: 1}}
          check: the discard pile has exactly 1 action card
    envious:
      effect: Gain 1 point for each wood in the next player's wood warehouse.
      examples: [{given: {Ann: {wood: 1}, Ben: {wood: 4}}, expect: {Ann: {points: 4}}}]
    stocker:
      effect: Gain wood until you have 3.
      examples: [{given: {Ann: {wood: 1}}, expect: {Ann: {wood: 3}}}]
    collector:
      effect: Gain 1 point for each Ship or Transport card in your hand.
      examples: [{given: {Ann: {hand: [ship, transport], ships: 3}}, expect: {Ann: {points: 2}}}]
    reader:
      effect: Draw 2 cards.
      examples: [{given: {Ann: {hand: [wood]}}, expect: {Ann: {hand size: 3}}}]
    cardsharp:
      power: Whenever you play a card, gain 1 point.
      examples:
        - given: {Ann: {family: Cardsharp, hand: [wood]}}
          do: perform wood-action
          answers: [yes, wood]
          expect: {Ann: {points: 1, wood: 2}}
    landlubber:
      power: You may not build ships.
      examples:
        - given: {Ann: {family: Landlubber, wood: 2}}
          do: build a ship
          expect: {Ann: {wood: 2, ships: 0}}
    spender:
      power: Whenever you pay wood, gain 1 point.
      examples:
        - given: {Ann: {family: Spender, wood: 2, brick: 1}}
          do: |
            pay 1 brick, or all they have
            pay 1 wood, or all they have
          expect: {Ann: {points: 1}}
    donor:
      power: Whenever you move marble to a church, gain 1 point for each cube you have in that church.
      examples:
        - given: {Ann: {family: Donor, wood: 1, marble: 1}}
          do: |
            move 1 wood to Santa Croce wood
            move 1 marble to Santa Croce marble
          expect: {Ann: {points: 2}}
    courtier:
      power: Whenever you present an artwork to the Palazzo Vecchio, gain 2 points.
      examples:
        - given: {Ann: {family: Courtier, marble: 2}}
          do: |
            present an artwork from marble to Santa Croce gallery
            present an artwork from marble to Palazzo Vecchio gallery
          expect: {Ann: {points: 2}}
    forester:
      power: Whenever you gain wood, gain 1 point.
      examples:
        - name: with a full warehouse, whatever other cards there are
          given: {Ann: {family: Forester, wood: 4}}
          do: gain 1 wood
          expect: {Ann: {points: 0}}
    swapper:
      power: Once per turn, when you gain wood, you may gain 1 brick instead.
      examples:
        - given: {Ann: {family: Swapper}}
          do: gain 1 wood
          answers: [yes]
          expect: {Ann: {wood: 0, brick: 1}}
    thrifty:
      power: Whenever you spend wood, gain 1 point. Your warehouses hold 1 extra cube each.
      examples:
        - name: once for the payment, and not for each cube
          given: {Ann: {family: Thrifty}}
          do: |
            gain 9 wood
            build a ship
          expect: {Ann: {points: 1, wood: 3}}
    settler:
      effect: Gain 1 trade house in Hamburg.
      examples: [{expect: {Ann: {trade houses: 1}}}]
