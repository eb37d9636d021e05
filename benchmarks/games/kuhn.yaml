# Kuhn poker. The die makes the chance of winning follow the chips, so best play is Kuhn's:
# the first seat loses 1/18 of a chip a game.
format: 2
pack: kuhn
players: [2]
values: {die: 1/2/3/4}
resources: {chip: {start: 2}}
places:
  deck: {holds: [card], pile: true, seen by: nobody}
  hand: {of: player, holds: [card], seen by: owner}
kinds:
  card: {starts in: deck, goes to: hand, fields: {rank: number}}
cards:
  jack: {rank: 1}
  queen: {rank: 2}
  king: {rank: 3}
terms:
  strength: total rank of the cards in their hand
phrases:
  contest {count}: |
    if your strength is more than the next player's strength:
      take count chips from the next player
    otherwise:
      give count chips to the next player
  respond: |
    choose:
      - "Call": contest 2
      - "Fold": give 1 chip to the next player
  follow up: |
    choose:
      - "Bet":
          the next player retorts
      - "Check": contest 1
  retort: |
    choose:
      - "Call": contest 2
      - "Fold": give 1 chip to the next player
game:
  play: |
    each player draws 1 card
    choose:
      - "Bet":
          the next player responds
      - "Check":
          the next player follows up
    roll the die
    if it is at most your chips:
      you win
    otherwise:
      the next player wins
  score: chips
