basis: rulebook

kinds:
  event:
    fields:
      pile: [A, B, C, D]
      timing: {is: [phase 6, whole round, at once], default: phase 6}
      harmless: flag    # the Sacristy guards only against the others
      effect: effect

places:
  hour glass stack: {holds: [event], pile: true, seen by: nobody}
  current event: {holds: [event]}

setup:
  base-event-stack:
    name: Hour glass tiles
    without: [events]
    does: |
      place all unlettered events in the supply on the hour glass stack
      shuffle the hour glass stack
      move the first Pilgrimage in the hour glass stack onto the hour glass stack
    says: Shuffle the base game's 18 hour glass tiles into a face-down stack, with a Pilgrimage on top.
    basis of: {top tile: {basis: secondary}}
    examples:
      - modules: [orders]
        check:
          - the hour glass stack has exactly 18 events
          - the top event in the hour glass stack is a base-pilgrimage
          - there are exactly 8 deeds on the deeds board

terms:
  an {event} is unlettered:
    says: it belongs to none of the piles A to D
    is: not (it is pile A or pile B or pile C or pile D)

phrases:
  lose a follower blind:
    says: draw 1 follower blind from their bag and return it to the supply, unless it is a personal one
    does: |
      choose a follower in their bag at random
      return it if it is neutral

events:
  base-pilgrimage:
    name: Pilgrimage
    without: [events]
    count: 3
    timing: whole round
    effect: No monks may be hired this round.
    examples:
      - then: [{play: monastery, expect: {Ann: {followers: 4}}}]
  base-income:
    name: Income
    without: [events]
    count: 3
    harmless: true
    effect: Each player gains coins equal to their development status.
    examples: [{given: {Ann: {development: 9}}, expect: {Ann: {coins: 8}, Ben: {coins: 6}}}]
  base-trading-day:
    name: Trading Day
    without: [events]
    count: 3
    harmless: true
    effect: Each player gains 1 coin for each trading station they have.
    examples: [{given: {Ann: {trading stations: 2}}, expect: {Ann: {coins: 7}, Ben: {coins: 5}}}]
  base-harvest:
    name: Harvest
    without: [events]
    count: 3
    effect: Each player pays 1 food. If they cannot, they pay 5 coins.
    examples:
      - name: only a player with no food pays coins
        given: {Ann: {wine: 1, coins: 9}, Ben: {wool: 1}}
        expect: {Ann: {wine: 0, coins: 9}, Ben: {wool: 1, coins: 0}}
      - name: with neither it comes to torture
        given: {Ann: {coins: 4, wool: 1}, Ben: {grain: 1}}
        answers: [good]
        expect: {Ann: {coins: 0, wool: 0}}
  base-taxes:
    name: Taxes
    without: [events]
    count: 3
    effect: Each player pays 1 coin for every 3 goods they have.
    examples: [{given: {Ann: {grain: 5, wool: 2}}, expect: {Ann: {coins: 3}, Ben: {coins: 5}}}]
  base-plague:
    name: Plague
    without: [events]
    count: 3
    effect: Each player loses a follower blind.
    reminder: No track marker moves back.
    examples: [{given: {Ann: {followers in bag: 2}}, expect: {Ann: {followers: 5}, Ben: {followers: 4}}}]
