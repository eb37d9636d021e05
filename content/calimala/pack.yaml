format: 2
pack: calimala
name: Calimala
about: >-
  Cloth merchants of Florence stack workers between actions, deliver cloth, help to build churches
  and compete for majorities. The whole game, with the Intrigue expansion as a module. Base rules are
  from the first edition's rulebook. Intrigue belongs to the second, so where summaries of that differ we follow
  them, and say so under Rulings.
players: [3, 4, 5]
periods: [turn]
include:
  - stores.yaml
  - board.yaml
  - grid.yaml
  - setup.yaml
  - turn.yaml
  - actions.yaml
  - action-cards.yaml
  - council.yaml
  - scoring-tiles.yaml
  - scoring-cards.yaml
  - intrigue-actions.yaml
  - intrigue-board.yaml
  - factions.yaml
  - families.yaml

modules:
  intrigue:
    name: Intrigue
    about: Four Intrigue actions, the faction track, and a family for each player.
    default: true
    basis: rulebook

defaults:
  ties: >-
    go by standing then council seats then lowest seat number then lowest artwork number then turn order
  zero places: false
  spellings:    # the first edition's words
    worker: [disc]
    contractor: [white disc]
    deliver cloth: [deliver 1 cloth, deliver a cloth]
    present an artwork: [make an artwork, create an artwork, donate an artwork]

game:
  play: |
    each player keeps their scoring cards
    each player ranked by highest turn order makes their opening choice
    clear the displays
    repeat until the council is complete or there is a player with no workers in their stock:
      each player takes a turn
  scoring: |
    score the remaining tiles
    score the Cardinal and the Emperor if the intrigue module is in use
    score the cards
  score: points
  winners: the player with the highest points
