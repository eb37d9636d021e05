# A small table on which to try how rules are played. conftest.py sets its format.
pack: fair
players: [2, 3]
periods: [turn]
resources:
  coin: {}
  star: {}
  life: {plural: life, start: 3}
  gem: {limit: 5}
tracks:
  fame: {to: 4}
pieces:
  good:
    count: 20
    kinds: {wood: {plural: wood}, stone: {plural: stone}}
places:
  deck: {holds: [card], pile: true, seen by: nobody, refills from: heap}
  heap: {holds: [card], pile: true}
  hand: {of: player, holds: [card], seen by: owner}
  yard: {of: player, holds: [card, bird]}
  cart: {of: player, holds: [good], capacity: 2}
kinds:
  card: {starts in: deck, goes to: hand, returns to: heap, fields: {cost: number, effect: effect}}
  bird: {fields: {power: lasting effect}}
  event: {}
phrases:
  resist: may pay 1 coin, then succeed
figures:
  wood: wood
  stone: stone
  cart: goods in their cart
  fame: fame track
  hand: cards in their hand
  birds: birds in their yard
  deck: number of cards in the deck
  heap: number of cards in the heap
defaults:
  ties: get the full prize
  shortfall: {coins: all they have, gems: all they have, goods: all they have}
cards:
  ace: {name: Ace, count: 3, cost: 1, effect: do nothing}
  king: {name: King, count: 3, cost: 2, effect: do nothing}
  jack: {name: Jack, count: 3, cost: 3, effect: do nothing}
