# Rulings that the pack's own examples leave out.
format: 2
variant: andromeda-cases
extends: andromeda
add:
  phrases:
    try the rulings:
      does: do nothing
      basis: house
      examples:
        - name: six senators and six special events are shuffled in, and the relic is nobody's
          expect: {Ann: {relics: 0}, Ben: {relics: 0}, Cat: {relics: 0}}
          check:
            - the senator deck has exactly 6 senators and the event stack has exactly 6 special events
            - there is a relic in the supply
        - name: five tied for first get 4 each
          given: {Ann: {defense: 1}, Ben: {defense: 1}, Cat: {defense: 1}, Dan: {defense: 1}, Eve: {defense: 1}}
          play: defense-grants
          expect: {Ann: {money: 34}, Eve: {money: 34}}
        - name: no token, no place, on Defense and Station too
          given: {Ann: {defense: 2}, Ben: {station: 2}}
          play: defense-grants
          then: [{play: station-grants, expect: {Ann: {money: 42}, Ben: {money: 42}, Cat: {money: 30}}}]
        - name: all lanes count together
          setup: |
            Ann places 1 influence on lane 2
            Ann places 2 influence on lane 5
            Ben places 2 influence on lane 2
          play: defense-grants
          expect: {Ann: {money: 42}, Ben: {money: 38}}
        - name: tracks with equal sums take their columns in track order
          given: {Ann: {track D: 2}, Ben: {track B: 2}, Cat: {track C: 3}}
          play: conservation-policy
          then: [{play: production-scoring, expect: {Ann: {money: 32}, Ben: {money: 33}, Cat: {money: 34}}}]
        - name: Balanced Policy pays every player, by the tracks at the end
          play: balanced-policy
          then:
            - do: "for each track:\n  Cat advances 3 on it"
            - {finish: true, expect: {Ann: {money: 30}, Cat: {money: 42}}}
        - name: a fourth voter takes no action
          given: {Ann: {votes: 1}, Ben: {votes: 2}, Cat: {votes: 3}, Dan: {votes: 4}}
          play: diversification-grants
          answers: [{Dan: explore}, planet 1, {Cat: defend}, lane 1, {Ben: space 1.1}]
          expect: {Ann: {station: 0, defense: 0, exploration: 0}}
        - name: of those tied for lowest, the winner must pick one who has a token
          given: {Cat: {exploration: 1}}
          play: luxury-condos
          answers: [5, 1, 1]
          expect: {Ann: {exploration: 1}, Cat: {exploration: 0}}
        - name: Luxury Condos can gain a bridge
          setup: Ann places 1 influence on space 1.6, then Cat places 1 influence on space 2.1
          play: luxury-condos
          answers: [5, 2, 0]
          expect: {Ann: {money: 31, bridges: 1}, Cat: {money: 33}}
        - name: two bridges lost cost 6
          setup: |
            for each space 1.6, space 2.1, space 2.6 and space 3.1:
              place 1 influence on it
          play: the-big-one
          answers: [0, 1, 1, space 1.6, space 2.6]
          expect: {Ann: {money: 27, bridges: 0}}
        - name: the top of a stack goes first, and the bridge holds
          given: {Ann: {defense: 1}}
          setup: place 2 influence on space 1.6, then place 1 influence on space 2.1
          play: the-big-one
          answers: [0, 1, 1, space 1.6, lane 1]
          expect: {Ann: {money: 33, bridges: 1}}
        - name: the lowest bidders remove in turn order from the active player
          given: {Ann: {station: 3}, Cat: {station: 3}}
          play: the-big-one
          by: Ben
          answers: [{Ann: 0}, {Ben: 1}, {Cat: 0}, {Cat: space 1.4}, {Cat: space 1.5}, {Ann: space 1.1}, {Ann: space 1.2}]
        - name: Highrises adds nothing to a stack
          setup: place 2 influence on space 1.1, then place 1 influence on space 1.2
          play: highrises
          answers: [5, 0, 0]
          expect: {Ann: {station: 4}}
        - name: Loan Sharks goes clockwise from the active player, and allows no pass
          play: loan-sharks
          by: Cat
          answers: [{player: Cat, options: [pay, earn], answer: pay}, {Ann: earn}, {Ben: earn}]
          check: Ann has no influence on the boards
