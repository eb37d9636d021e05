# A game that leans on each reading of format 1 that format 2 does not keep.
format: 1
pack: fells
name: The Fells
players: [2, 3, 4]
periods: [round]
modules:
  omens: {name: Omens, default: true}
resources:
  coin: {start: 4}
  talisman: {}
  wolf: {}
markers:
  rounds left: {is: number, of: game, start: 9}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  sky: {holds: [omen], seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
  camp: {of: player, holds: [card]}
  heap: {of: player, holds: [card], pile: true}
kinds:
  card:
    starts in: deck
    goes to: hand
    returns to: heap
    fields: {effect: effect, power: lasting effect}
  omen: {starts in: sky}
setup:
  deal: each player draws 3 cards from the deck
figures:
  hand: cards in their hand
  camp: cards in their camp
  heap: cards in their heap
phrases:
  take a turn: |
    draw 1 card from the deck   # the deck may run out
    choose a card in their hand
    move it to their camp
    play it
game:
  play: |
    repeat until rounds left is 0:
      each player takes a turn
      for each omen in the sky:
        play it
      set rounds left to rounds left minus 1
      end the round
  score: coins plus 2 per talisman minus wolfs
  winners: players with the highest (coins plus 2 per talisman minus wolfs)
