basis: rulebook

senators:
  conservation-policy:
    name: Conservation Policy
    timing: next Production scoring
    values: {first row: 4/3/2/1, second row: 8/6/4/2}
    effect: Score the next Production by the first row over the second row.
    text: |
      Use this table for the next Production scoring only, in place of the board's.
      - First place earns {first row} money.
      - Second place earns {second row} money.
      The four figures are for the four resource tracks, most advanced first.
    reminder: If Production Policy is elected for the same scoring, discard whichever of the two came first.
    basis: ruling
    note: >-
      The numbers are as printed, but the icons on the rows could not be read. We take the rows as
      first and second place, and the columns as the resource tracks, most advanced first.
    examples:
      - name: only the first of two scorings uses its table
        given: {Ann: {track A: 2}, Ben: {track A: 1}}
        then:
          - {play: production-scoring, expect: {Ann: {money: 34}, Ben: {money: 38}}}
          - {play: production-scoring, expect: {Ann: {money: 42}, Ben: {money: 42}}}
      - name: elected after Production Policy, it replaces it
        given: {Ann: {track A: 2}, Ben: {track A: 1}}
        play: production-policy
        then:
          - play: conservation-policy
          - {play: production-scoring, expect: {Ann: {money: 34}, Ben: {money: 38}}}

  balanced-policy:
    name: Balanced Policy
    timing: end of game
    effect: At the end of the game, each player earns 4 money for each step on their worst resource track.
    reminder: Count the spaces advanced on the track where they have advanced least. START counts 0.
    examples:
      - given:
          Ann: {track A: 3, track B: 5, track C: 2, track D: 2}
          Ben: {track A: 6, track B: 6, track C: 6, track D: 0}
        expect: {Ann: {money: 30}, Ben: {money: 30}}
        then:
          - {finish: true, expect: {Ann: {money: 38}, Ben: {money: 30}}}

  exploration-grants:
    name: Exploration Grants
    timing: immediately
    effect: >-
      The players with the 1st, 2nd and 3rd most influence on the Exploration board gain 12, 8 and 4 money.
      Tied players add up their prizes and split them.
    reminder: All three planets count together.
    basis of:
      details:
        basis: ruling
        note: A player with no influence there takes no place, and a split rounds down.
    examples:
      - given: {Ann: {exploration: 5}, Ben: {exploration: 3}, Cat: {exploration: 2}, Dan: {exploration: 1}}
        expect: {Ann: {money: 42}, Ben: {money: 38}, Cat: {money: 34}, Dan: {money: 30}}
      - name: tied players add and split
        given: {Ann: {exploration: 4}, Ben: {exploration: 4}, Cat: {exploration: 1}}
        expect: {Ann: {money: 40}, Ben: {money: 40}, Cat: {money: 34}}
      - name: no token, no place
        given: {Ann: {exploration: 2}}
        expect: {Ann: {money: 42}, Ben: {money: 30}, Cat: {money: 30}}
      - name: all planets count together
        setup: |
          Ann places 1 influence on planet 1
          Ann places 2 influence on planet 3
          Ben places 2 influence on planet 1
        expect: {Ann: {money: 42}, Ben: {money: 38}}

  defense-grants:
    name: Defense Grants
    timing: immediately
    effect: >-
      The players with the 1st, 2nd and 3rd most influence on the Defense board gain 12, 8 and 4 money.
      Tied players add up their prizes and split them.
    reminder: All five invasion lanes count together.
    basis of:
      details:
        basis: ruling
        note: A player with no influence there takes no place, and a split rounds down.
    examples:
      - name: a tie uses up the places below it
        given: {Ann: {defense: 5}, Ben: {defense: 2}, Cat: {defense: 2}, Dan: {defense: 1}}
        expect: {Ann: {money: 42}, Ben: {money: 36}, Cat: {money: 36}, Dan: {money: 30}}
      - given: {Ann: {defense: 3}, Ben: {defense: 3}, Cat: {defense: 3}, Dan: {defense: 1}}
        expect: {Ann: {money: 38}, Ben: {money: 38}, Cat: {money: 38}, Dan: {money: 30}}
      - given: {Ann: {defense: 2}, Ben: {defense: 2}, Cat: {defense: 2}, Dan: {defense: 2}}
        expect: {Ann: {money: 36}, Ben: {money: 36}, Cat: {money: 36}, Dan: {money: 36}}
      - name: a split rounds down
        given: {Ann: {defense: 5}, Ben: {defense: 4}, Cat: {defense: 1}, Dan: {defense: 1}, Eve: {defense: 1}}
        expect: {Ann: {money: 42}, Ben: {money: 38}, Cat: {money: 31}, Dan: {money: 31}, Eve: {money: 31}}

  station-grants:
    name: Station Grants
    timing: immediately
    effect: >-
      The players with the 1st, 2nd and 3rd most influence on the Station board gain 12, 8 and 4 money.
      Tied players add up their prizes and split them.
    reminder: All four sectors count together, and so does disconnected influence.
    basis of:
      details:
        basis: ruling
        note: A player with no influence there takes no place, and a split rounds down.
    examples:
      - name: disconnected tokens count, and a tied third place is split
        given: {Ben: {station: 3}, Cat: {station: 1}, Dan: {station: 1}}
        setup: |
          for each space 2.2, space 2.5, space 3.3 and space 4.4:
            place 1 influence on it
        expect: {Ann: {money: 42}, Ben: {money: 38}, Cat: {money: 32}, Dan: {money: 32}}
      - name: stacked tokens count
        given: {Ann: {station: 3}, Ben: {station: 4}, Cat: {station: 1}}
        setup: |
          place 1 influence on space 1.1
          place 1 influence on space 1.2
        expect: {Ann: {money: 42}, Ben: {money: 38}, Cat: {money: 34}}
      - name: an empty board pays nobody
        expect: {Ann: {money: 30}, Ben: {money: 30}, Cat: {money: 30}}

  diversification-grants:
    name: Diversification Grants
    timing: immediately
    effect: The top three voters each choose a different influence action and resolve it.
    reminder: They go in order of most votes cast for this senator, and ties go clockwise from the active player.
    basis of:
      actions:
        basis: stand-in
        note: The card's three influence actions are icons that could not be read. Ours place a token on each board.
      details: {basis: ruling, note: A player with no vote takes no action.}
    examples:
      - name: ties go clockwise from the active player
        given: {Ann: {votes: 2}, Ben: {votes: 5}, Cat: {votes: 0}, Dan: {votes: 2}}
        by: Cat
        answers:
          - {player: Ben, options: [explore, defend, build], answer: defend}
          - {Ben: lane 1}
          - {player: Dan, options: [explore, build], answer: explore}
          - {Dan: planet 2}
          - {Ann: space 1.1}
        expect: {Ann: {station: 1}, Ben: {defense: 1}, Dan: {exploration: 1}}
      - name: the active player is first in their own tie, and no vote means no action
        given: {Ann: {votes: 1}, Ben: {votes: 1}}
        by: Ben
        answers: [{Ben: defend}, lane 1, {Ann: explore}, planet 1]
        expect: {Ann: {exploration: 1}, Ben: {defense: 1}, Cat: {station: 0}}

tables:
  influence actions:
    row: influence action
    fields: {effect: effect}
    basis: stand-in
    note: The three actions on Diversification Grants are not known.
    rows:
      Explore: {effect: Place 1 influence on a planet.}
      Defend: {effect: Place 1 influence on a lane.}
      Build: {effect: Place 1 influence on an empty Station space.}

terms:
  top three voters: the first 3 players with votes ranked by votes
