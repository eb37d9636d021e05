module: events
basis: rulebook

setup:
  event-stack:
    name: Events
    does: |
      if the uprising module is in use:
        place 1 Peasant Uprising on the hour glass stack
      otherwise:
        place 1 Silentium on the hour glass stack
      place 4 pile D events on the hour glass stack at random
      place 4 pile C events on the hour glass stack at random
      place 4 pile B events on the hour glass stack at random
      place 4 pile A events on the hour glass stack at random
      place 1 Silentium on the hour glass stack
    says: >-
      Put the base game's tiles away, and shuffle piles A, B, C and D separately. Build the stack face down from
      the bottom: a Silentium, 4 tiles of D, 4 of C, 4 of B, 4 of A and the other Silentium, 18 in all. The other
      tiles stay out, unseen. For the Peasant Uprising variant, first put that tile at the bottom in place of a Silentium.
    examples:
      - name: 18 tiles, with A near the top and D near the bottom
        check:
          - the hour glass stack has exactly 18 events
          - the top event in the hour glass stack is a Silentium
          - there are exactly 4 pile A (top 5 events in the hour glass stack)
          - there are exactly 4 pile B (top 9 events in the hour glass stack)
          - there are exactly 4 pile C (top 13 events in the hour glass stack)
          - there are exactly 4 pile D (bottom 5 events in the hour glass stack)
          - the bottom event in the hour glass stack is a Silentium
      - name: the uprising comes last, below 4 other D tiles
        modules: [events, uprising]
        check:
          - the hour glass stack has exactly 18 events
          - the bottom event in the hour glass stack is a Peasant Uprising
          - there are exactly 5 pile D (bottom 5 events in the hour glass stack)
          - the top event in the hour glass stack is a Silentium

events:
  silentium:
    name: Silentium
    count: 2
    timing: whole round
    effect: Nothing happens.
    text: No event this round.
    examples:
      - {given: {Ben: {coins: 0}}, expect: {Ann: {coins: 5}, Ben: {coins: 0}}}
