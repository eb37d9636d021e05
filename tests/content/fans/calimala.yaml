# Fan cards as they were first typed. Wood, brick and marble are terms and phrases in this pack.
format: 2
variant: fan-families
extends: calimala
add:
  families:
    taker:
      effect: Take 1 wood and 1 brick.
      examples: [{expect: {Ann: {wood: 1, brick: 1}}}]
    chooser:
      effect: Start with 2 resources of your choice.
      examples: [{answers: [gain-1-marble, gain-1-wood], expect: {Ann: {wood: 1, marble: 1}}}]
    builder:
      power: Your trade houses cost 1 brick less.
      examples:
        - given: {Ann: {family: Builder, brick: 2}, Ben: {brick: 2}}
          do: each player builds a trade house in Troyes
          expect: {Ann: {brick: 1}, Ben: {brick: 0}}
    patron:
      power: At the end of the game, gain 3 points for each artwork you have.
      examples:
        - given: {Ann: {family: Patron, hand: [base-artwork]}}
          setup: place 2 cubes on Santa Croce gallery
          do: gain 3 points for each artwork you have
          expect: {Ann: {points: 6}}
    draper:
      effect: Gain 1 point for each cloth you have in Troyes, and 2 points for each marble you have in Santa Croce.
      examples:
        - given: {Ann: {cloth: 1, marble: 3}}
          setup: |
            place 2 cubes on Troyes market
            place 1 cube on Santa Croce marble
            place 3 cubes on Santa Croce wood
          expect: {Ann: {points: 4}}
    overseer:
      power: Whenever another player builds a workshop or a ship, gain 1 point.
      examples:
        - given: {Ann: {family: Overseer}, Ben: {wood: 3, brick: 1}}
          do: |
            Ben builds a ship
            Ben builds a workshop
            Ben gains 1 ship
          expect: {Ann: {points: 2}}
    watcher:
      power: Whenever another player builds a workshop, you gain 1 marble.
      examples:
        - name: an order that cannot be carried out sets nothing off
          players: 3
          given: {Ann: {family: Watcher}, Ben: {wood: 1, brick: 1}}
          do: each other player builds a workshop
          expect: {Ann: {marble: 1}}
    pioneer:
      power: Whenever you deliver cloth to a port city where you have no cubes yet, gain 1 point.
      examples:
        - given: {Ann: {family: Pioneer, cloth: 2}}
          do: "repeat 2 times: sail to Lisbon quay"
          expect: {Ann: {points: 1, shipped: 2}}
    hoarder:
      power: Whenever you gain wood, gain 1 point.
      examples:
        - name: a full warehouse gains nothing
          given: {Ann: {family: Hoarder, wood: 3}}
          do: "repeat 2 times: gain 1 wood"
          expect: {Ann: {wood: 4, points: 1}}
