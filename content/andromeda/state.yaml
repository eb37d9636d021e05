resources:
  money:
    plural: money
    start: 30
    basis: stand-in
    note: The starting money is not known; 30 is only a sample position.
  vote:
    basis: ruling
    note: The votes cast for the senator being resolved. How they are cast is a rule of the base game.

pieces:
  influence:
    plural: influence
    each player: 80
    basis: stand-in
    note: The supply of influence tokens is not known; 80 each stands for no limit.
  relic: {count: 1, basis: rulebook}

tracks:
  resource A: &resource-track
    to: 10
    basis: stand-in
    note: The names and lengths of the four resource tracks are not known. START is space 0.
  resource B: *resource-track
  resource C: *resource-track
  resource D: *resource-track

places:
  senator deck: {holds: [senator], pile: true, seen by: nobody, basis: rulebook}
  event stack: {holds: [special event], pile: true, seen by: nobody, basis: rulebook}

setup:
  expansion:
    name: The expansion
    says: Shuffle the new senators and special events in with the others. Lay the relic face up near the bank.
    does: shuffle the senator deck, then shuffle the event stack
    basis: rulebook

kinds:
  senator:
    starts in: senator deck
    fields:
      timing: [immediately, next Production scoring, end of game]
      effect: effect
  special event:
    starts in: event stack
    fields: {sides: sides, effect: effect}
  base game card: {}

parts:
  side:
    holds: [influence]
    fields: {edge: [left, right]}

figures:
  station: influence on Station
  defense: influence on Defense
  exploration: influence on Exploration
  bridges: bridge bonuses
  track A: resource A track
  track B: resource B track
  track C: resource C track
  track D: resource D track
  red artifacts: red artifacts
  green artifacts: green artifacts
  blue artifacts: blue artifacts
  gold artifacts: gold artifacts
  relics: relics
