# Changes how the game ends.
format: 2
variant: magpie-race
extends: starter
about: No fixed number of rounds. The game ends with the round in which a nest shines 27 or more.

remove:
  markers: [rounds left]

add:
  values:
    target: 27
  terms:
    race is won:
      is: there is a player whose shine is at least the target
      examples:
        - given: {Ben: {rings: 3, spoons: 3, keys: 3}}
          check: the race is won
        - given: {Ben: {rings: 2, spoons: 3, keys: 4}}
          check: not (the race is won)

change:
  game:
    play: |
      repeat until the race is won or the lawn is empty:
        begin the round
        each player takes a turn
        end the round
