# Adds a standing rule, as a module that can be switched off.
format: 2
variant: barter
extends: calimala
about: Action cards that you cannot use may be traded for building materials.
module: barter

add:
  modules:
    barter:
      name: Barter
      about: Trade two action cards for a wood, a brick or a marble.
      default: true

  rules:
    barter-first:
      name: Barter
      does: Before a player takes a turn, they may barter.
      examples:
        - name: it is offered as the turn begins
          given: {Ann: {hand: [Ship, Ship]}}
          modules: [barter]
          setup: |
            return all action tiles on the plots
            place the Brick action tile on plot A
            place the Marble action tile on plot B
          do: take a turn
          answers: [yes, wood, space-ab, own-family-member, Brick, yes]
          expect: {Ann: {wood: 1, brick: 1, marble: 1, hand size: 0}}

  phrases:
    barter:
      does: |
        Discard 2 action cards to choose one:
        - Gain 1 wood.
        - Gain 1 brick.
        - Gain 1 marble.
      examples:
        - given: {Ann: {hand: [Ship, Ship]}}
          do: barter
          answers: [marble]
          expect: {Ann: {marble: 1, hand size: 0}}
        - name: one card is not enough
          given: {Ann: {hand: Ship}}
          check: Ann cannot barter
