format: 1
pack: bazaar
name: Bazaar
about: A small game with one of everything that prints.
players: [2, 3, 4]
periods: [round]
basis: rulebook

modules:
  night: {name: Night Market, about: Adds one omen., default: true}
resources:
  coin: {start: 5}
  point: {}
values:
  prizes: 12/8/4
  toll: {is: 2, basis: stand-in, note: The toll is only pictured.}
defaults:
  ties: share
  rounding: down
  zero places: false
  shortfall: {coins: all they have}
pieces:
  helper:
    kinds:
      porter: {count: 8}
      clerk: {count: {2: 4, 3: 5, 4: 6}}
parts:
  stall:
    fields: {need: kind of helper}
    holds: [helper]
    capacity: 1
tables:
  towns:
    row: town
    fields: {size: number}
    rows:
      Avila: {size: 3}
      Burgos: {size: 5, basis: stand-in, note: Its size is a guess.}
kinds:
  omen:
    fields: {pile: [A, B], effect: effect}
  contract:
    fields: {stalls: stalls, effect: effect, completion: effect}
phrases:
  haggle for {count}: gain count points
  hold a market:
    does: each player gains 1 coin
    basis: secondary
terms:
  wealth: coins plus points
setup:
  purses: {name: Purses, does: each player gains 1 coin}
game:
  play: |
    repeat 3 times:
      hold a market
  scoring: award prizes points by coins
  score: points

omens:
  levy:
    name: Levy
    pile: A
    effect: each player pays 3 coins
    basis of: {details: {basis: ruling, note: Players pay in turn order.}}
  calm: {name: Calm, pile: B, count: 2, effect: haggle for 2}
  gate: {name: Gate, pile: A, effect: each player pays toll coins}
  lantern:
    name: Lantern
    pile: B
    module: night
    effect: you gain 4 coins
    basis: ruling
    note: The rulebook does not say who gains.
  riddle: {name: Riddle, pile: B, basis: unknown, note: Only its name is given.}
contracts:
  bridge:
    name: Bridge
    stalls: [porter, porter, {need: clerk, min players: 4}]
    effect: gain 1 coin
    completion: gain 5 points
    basis of: {stalls: {basis: stand-in, note: The stalls are only pictured.}}
  tower:
    name: Tower
    min players: 3
    stalls: [porter]
    effect: gain 2 coins
    completion: gain 3 points
