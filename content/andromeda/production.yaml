# As much of the base game's Production scoring as Conservation Policy needs.
basis: stand-in
note: The base Production table is not known.

terms:
  first-place payouts: 8/6/4/2
  second-place payouts: 4/3/2/1
  progress of {track}:
    is: total (position on the track) of players
    basis: ruling
    note: The columns of a Production table are taken to be the tracks, most advanced first.
  worst resource track:
    is: tracks where their position on it is the lowest position on the tracks
    says: a resource track on which you have advanced least
  best resource track:
    is: tracks where their position on it is the highest position on the tracks
    says: a resource track on which you have advanced most
  steps on their worst resource track:
    is: lowest position on the tracks
    basis: ruling
    note: The worst track is the one with the fewest spaces advanced.

phrases:
  score the next Production by {numbers as first place} over {numbers as second place}:
    says: >-
      in the next Production scoring only, first place earns {first place} and second place earns {second place}
    does: |
      end the policy
      begin the policy
      during this policy:
        treat the first-place payouts as first place
        treat the second-place payouts as second place
    basis: rulebook

  settle Production:
    says: score the resource tracks
    text: >-
      Each resource track pays the two players who lead on it. The track on which all players together have come
      furthest pays 8 and 4 money, the next 6 and 3, the next 4 and 2, and the last 2 and 1. A policy gives its own
      four payouts for each place, in that order of tracks, and is then discarded.
    does: |
      for each 1/2/3/4 as the column:
        let the track be the last (first column tracks ranked by progress)
        let the payouts be (first-place payouts at column) and (second-place payouts at column)
        award money equal to the payouts by position on the track
      end the policy

base game cards:
  production-policy:
    name: Production Policy
    note: This base senator's table is not known, so it uses the base one. It is here to compete with Conservation Policy.
    effect: Score the next Production by 8/6/4/2 over 4/3/2/1.
    examples:
      - name: elected after Conservation Policy, it replaces it
        given: {Ann: {track A: 2}, Ben: {track A: 1}}
        play: conservation-policy
        then:
          - play: production-policy
          - {play: production-scoring, expect: {Ann: {money: 38}, Ben: {money: 34}}}

  production-scoring:
    name: Production Scoring
    effect: Settle Production.
    examples:
      - name: the most advanced track takes the first column, START takes no place, and ties split
        given: {Ann: {track B: 5, track C: 1}, Ben: {track B: 2, track C: 1}}
        expect: {Ann: {money: 42}, Ben: {money: 38}, Cat: {money: 30}}
