# A small table on which to try the mechanisms. conftest.py adds the cards on trial.
format: 2
pack: wayfarers
players: [2, 3]
periods: [turn]
values: {die: 1/2/3/4/5/6}
resources:
  coin: {}
  star: {}
tracks:
  road:
    to: 7
    circular: true
    fields: {type: [inn, toll]}
    spaces:
      0: {effect: gain 10 coins}
      2: {type: inn, on landing: gain 1 star}
      3: {type: toll}
      6: {type: inn}
  fame:
    to: 5
    fields: {type: [inn, toll]}
    spaces: {2: {type: inn}}
pieces:
  good:
    count: 12
    goes to: store
    kinds: {wood: {plural: wood}, ore: {plural: ore}}
tables:
  towns:
    holds: [good]
    rows: {Aston: {}, Burton: {}, Compton: {}}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  heap: {holds: [card], pile: true}
  hand: {of: player, holds: [card], seen by: owner}
  store: {of: player, holds: [good], seen by: owner}
  yard: {of: player, holds: [card]}
kinds:
  card:
    goes to: hand
    returns to: heap
    fields: {power: lasting effect, effect: effect, cost: number}
figures:
  wood: wood
  ore: ore
  road: road track
  fame: fame track
  hand: cards in their hand
  yard: cards in their yard
defaults: {rounding: down, shortfall: {coins: all they have}}
cards:
  ace: {count: 2, cost: 1, effect: gain 1 coin}
  king: {count: 2, cost: 2, effect: gain 2 coins}
  jack: {count: 2, cost: 3, effect: gain 3 coins}
  stack:
    effect: |
      put a Jack from the supply on the deck
      put a King from the supply on the deck
      put an Ace from the supply on the deck
  draw: {name: Dip, effect: draw 1 card from the deck}
  done: {effect: end the turn}
