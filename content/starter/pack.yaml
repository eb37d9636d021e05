# Magpies is a whole game in three short files. This one is the box and the table,
# turn.yaml is how to play, and cards.yaml is the deck.
format: 2
pack: starter
name: Magpies
about: >-
  Forage for berries, trade them for shiny things, and rob your neighbours. After eight rounds,
  multiply your rings, spoons and keys: the finest nest wins.
players: [2, 3, 4]
periods: [round, turn]
include: [turn.yaml, cards.yaml]
basis: rulebook

resources:
  berry: {plural: berries, start: 2}

pieces:
  trinket:
    count: 16
    starts in: hedge
    goes to: nest
    returns to: hedge
    kinds: {ring: {}, spoon: {}, key: {}}

kinds:
  card:
    starts in: deck
    goes to: hand
    returns to: discard pile

places:
  hedge: {holds: [trinket], seen by: nobody}
  lawn: {holds: [trinket], capacity: 4}
  deck: {holds: [card], pile: true, seen by: nobody, refills from: discard pile}
  discard pile: {holds: [card], pile: true}
  hand: {of: player, holds: [card], seen by: owner}
  nest: {of: player, holds: [trinket]}
  perch: {of: player, holds: [card]}

setup:
  deal: Each player draws 2 cards.
  scatter: Refill the lawn.

# What examples may set and compare, besides berries.
figures:
  rings: rings
  spoons: spoons
  keys: keys
  hand: cards in their hand
  cards: number of cards in their hand
  score: shine
