# Changes the setup: a shorter event stack makes a shorter game.
format: 2
variant: weeknight-orleans
extends: orleans
about: Fourteen rounds in place of eighteen, when the new events are in use.

change:
  setup:
    event-stack:
      says: Build the stack as usual, but with only 3 tiles from each of the piles A to D.
      does: |
        if the uprising module is in use:
          place 1 Peasant Uprising on the hour glass stack
        otherwise:
          place 1 Silentium on the hour glass stack
        place 3 pile D events on the hour glass stack at random
        place 3 pile C events on the hour glass stack at random
        place 3 pile B events on the hour glass stack at random
        place 3 pile A events on the hour glass stack at random
        place 1 Silentium on the hour glass stack
      examples:
        - name: 14 tiles, with three from each pile
          check:
            - the hour glass stack has exactly 14 events
            - there are exactly 3 pile A (top 4 events in the hour glass stack)
            - there are exactly 3 pile D (bottom 4 events in the hour glass stack)
