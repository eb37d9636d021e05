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
