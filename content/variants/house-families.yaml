# Nine families of our own, in place of the published ones, whose powers we do not have.
# Each shows a different kind of rule, so they are also patterns for filling in the real cards.
format: 2
variant: house-families
extends: calimala
name: Calimala with house families
about: Calimala and Intrigue, with nine families whose names and powers are our own.
module: intrigue

remove: [cerchi, bardi, peruzzi, pazzi, mozzi, medici, spini, pulci, scali]

add:
  families:
    telaioli:    # a changed setup
      name: Telaioli
      flavour: Their looms were running before the guild had a hall.
      effect: Gain 1 workshop, then gain 1 cloth.
      examples:
        - expect: {Ann: {workshops: 2, cloth: 1}, Ben: {workshops: 1, cloth: 0}}

    velabianca:    # a discount
      name: Velabianca
      flavour: A cousin in every shipyard.
      power: Treat your ship price as your ship price minus 1.
      examples:
        - given: {Ann: {family: Velabianca, wood: 1}, Ben: {wood: 1}}
          play: build
          expect: {Ann: {ships: 1, wood: 0}}
          check: Ben cannot build a ship

    ostelli:    # a reaction to other players
      name: Ostelli
      flavour: Whoever settles abroad lodges with them first.
      power: After another player builds a trade house in a city, you gain 1 brick.
      examples:
        - given: {Ann: {family: Ostelli, brick: 2}, Ben: {brick: 2}}
          play: build
          answers: [Troyes]
          expect: {Ann: {brick: 0}}
          then:
            - {play: build, by: Ben, answers: [Troyes], expect: {Ann: {brick: 1}, Ben: {brick: 0}}}

    bifronti:    # a wider faction limit
      name: Bifronti
      flavour: They dine with the Cardinal and sup with the Emperor.
      effect: Step left, then step right.
      power: Treat your faction limit as 8.
      examples:
        - answers: [Right marker]
          expect: {Ann: {left marker: -1, right marker: 1}}
        - given: {Ann: {family: Bifronti, left marker: -4, right marker: 3}}
          do: step right
          answers: [Right marker]
          expect: {Ann: {left marker: -4, right marker: 4}}
          then:
            - {do: step right, expect: {Ann: {left marker: -3, right marker: 4}}}

    scalpellini:    # a scoring bonus
      name: Scalpellini
      flavour: Their name is cut small into every plinth.
      power: At the end of the game, gain 1 point for every 2 cubes you have in the artwork spaces.
      examples:
        - given: {Ann: {family: Scalpellini, artworks: 5}}
          setup: |
            return all scoring tiles on the seats
            each player returns all their scoring cards
          finish: true
          expect: {Ann: {points: 2}}

    fortunati:    # once a game
      name: Fortunati
      flavour: One good day can make a dynasty.
      power: Once per game, after you occupy a space, you may work on that space.
      text:
        power: Once a game, after the actions of your turn, you may perform both actions beside your worker again.
      examples:
        - given: {Ann: {family: Fortunati, contractors: 0}}
          setup: |
            return all action tiles on the plots
            return all Intrigue actions on the gaps
            place the Wood action tile on plot A
            place the Brick action tile on plot B
            remove all action cards in the deck
          do: occupy space AB
          answers: [Wood, yes, yes, Wood, yes, yes]
          expect: {Ann: {wood: 2, brick: 2}}
          then:
            - do: occupy space AD
              expect: {Ann: {wood: 3}}

    granaioli:    # more room
      name: Granaioli
      flavour: They never sell, and never run short.
      effect: Gain 1 wood, then gain 1 brick.
      power: Treat your warehouse size as your warehouse size plus 2.
      examples:
        - expect: {Ann: {wood: 1, brick: 1}}
        - given: {Ann: {family: Granaioli}}
          do: each player gains 7 marble
          expect: {Ann: {marble: 6}, Ben: {marble: 4}}

    sigilli:    # a tie-breaker
      name: Sigilli
      flavour: They keep the council's seal, and its ear.
      power: Treat your standing as your standing plus 2.
      examples:
        - given: {Ann: {shipped: 1}, Ben: {family: Sigilli, shipped: 1}}
          setup: Ann moves 1 family member to seat 1
          play: ship-tile
          expect: {Ann: {points: 2}, Ben: {points: 3}}

    barattieri:    # one action in place of another
      name: Barattieri
      flavour: Everything has a price, and seldom in money.
      power: When you would gain cloth, you may gain 1 marble instead.
      examples:
        - given: {Ann: {family: Barattieri}}
          play: weave
          answers: [yes]
          expect: {Ann: {marble: 1, cloth: 0}}
          then:
            - {play: weave, answers: [no], expect: {Ann: {cloth: 1}}}
            - {play: weave, by: Ben, expect: {Ben: {cloth: 1}}}
