format: 2
pack: andromeda
name: "Merchants of Andromeda: Bureaucrats & Anarchists"
about: >-
  The expansion's six senators and six special events, played on a position that you supply.
  The base game is not here, so there is no whole game.
players: [3, 4, 5]
periods: [policy]
include: [state.yaml, boards.yaml, senators.yaml, special-events.yaml]

defaults:
  ties: share
  rounding: down
  zero places: false
  currency: money
  spellings:
    influence: [influence token, token]
    track: [resource track]
    worst resource track: [worst track, worst one]
    best resource track: [best track, best one]
    lane: [invasion lane]
    sector: [Station sector]
    hold a secret bid: [secret bid, make a secret bid]
  shortfall:
    money: all they have

game:
  scoring: Each player scores their artifact sets at {artifact set values}.
  score: money
  winners: players with the highest money
