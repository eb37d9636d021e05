# A table on which each reading of format 1 differs from the newest.
format: 1
pack: mill
players: [3]
modules: {omens: {default: false}}
resources:
  coin: {start: 5}
  star: {}
pieces:
  sack: {count: 9}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
  yard: {of: player, holds: [card]}
  heap: {of: player, holds: [card], pile: true}
kinds:
  card: {starts in: deck, goes to: hand, returns to: heap, fields: {cost: number}}
  omen: {}
  event: {}
figures:
  sacks: sacks
  hand: cards in their hand
  yard: cards in their yard
defaults:
  shortfall: {coins: all they have, sacks: all they have, cards: all they have}
cards:
  ace: {name: Ace, count: 3, cost: 1}
  king: {name: King, count: 3, cost: 2}
omens:
  frost: {name: Frost, module: omens, effect: lose 1 coin}
