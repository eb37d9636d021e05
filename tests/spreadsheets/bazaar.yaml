format: 1
pack: bazaar
name: Bazaar
players: [2, 3]
basis: rulebook
modules:
  night: {name: Night}
resources:
  coin: {start: 5}
defaults:
  ties: share
  zero places: false
  shortfall: {coins: all they have}
parts:
  stall:
    fields: {size: number}
kinds:
  event:
    fields: {pile: [A, B], prizes: numbers, urgent: flag, effect: effect}
  shop:
    fields: {stalls: stalls, effect: effect, closing: effect}
events:
  toll:
    name: Péage
    pile: A
    count: 2
    urgent: true
    values: {fee: 3, spare: 1}
    effect: each player pays fee coins
    flavour: It's "only" fair; pay, and go
  contest:
    pile: B
    prizes: 12/8/4
    effect: |
      each player chooses:
        - pay 1 coin
        - gain 2 coins
  setup:
    module: night
    effect: gain 1 coin
shops:
  bakery:
    count: {2: 1, 3: 2}
    stalls: [1, {size: 2, min players: 3}]
    effect: gain 1 coin
    closing: gain 2 coins
    text: {effect: "Take 1, please.", closing: Take 2.}
