# Fan cards as they were first typed.
format: 2
variant: fan-events
extends: orleans
add:
  events:
    setback:
      pile: A
      effect: Each player discards 1 wool or loses 2 development points.
      examples:
        - given: {Ann: {development: 2}, Ben: {wool: 1}}
          expect: {Ann: {development: 0}, Ben: {wool: 0}}
    caravan:
      pile: A
      effect: Every player passes one good of their choice to the player on their left.
      examples:
        - players: 3
          given: {Ann: {wool: 1}, Ben: {wine: 1}}
          expect: {Ann: {wool: 0}, Ben: {wool: 1, wine: 0}, Cat: {wine: 1}}
    homecoming:
      pile: A
      effect: Each player returns their merchant to Orléans.
      examples: [{given: {Ben: {merchant: Tours}}, check: each player is in Orléans}]
    toll:
      pile: A
      effect: Each player who is not in Orléans pays 2 coins.
      examples: [{given: {Ben: {merchant: Tours}}, expect: {Ann: {coins: 5}, Ben: {coins: 3}}}]
  characters:
    highwayman:
      spaces: [knight]
      effect: Choose another player whose merchant is in the same town as yours. Steal 1 good from them.
      examples:
        - players: 3
          given: {Ben: {merchant: Blois, wool: 1}, Cat: {wine: 1}}
          expect: {Ann: {wine: 1, wool: 0}}
