# Removes two cards, and adds two in their place.
format: 2
variant: peaceful-andromeda
extends: andromeda
about: No special event takes a player's influence off the boards.

remove: [luxury-condos, the-big-one]

add:
  special events:
    deep-survey:
      name: Deep Survey
      effect: Hold a secret bid. The sole player with the highest bid chooses a planet and places 2 influence on it.
      examples:
        - given: &ten-each {Ann: {money: 10}, Ben: {money: 10}, Cat: {money: 10}}
          answers: [2, 5, 0, planet 2]
          expect: {Ann: {money: 11, exploration: 0}, Ben: {money: 8, exploration: 2}}
        - name: a tie places nothing, and bids are still paid
          given: *ten-each
          answers: [5, 5, 0]
          expect: {Ann: {money: 8, exploration: 0}, Ben: {money: 8, exploration: 0}}

    relief-convoy:
      name: Relief Convoy
      effect: Each player with the lowest money either gains 5 money or places 1 influence on a lane.
      examples:
        - name: all who tie for poorest are helped
          given: {Ann: {money: 4}, Ben: {money: 9}, Cat: {money: 4}}
          answers: [{Ann: gain}, {Cat: place}, lane 3]
          expect: {Ann: {money: 9}, Ben: {money: 9}, Cat: {money: 4, defense: 1}}
