# Both bid coins at once, and both pay. The sole highest bid wins the round.
format: 2
pack: purses
players: [2]
resources: {point: {}, coin: {start: 15}}
markers:
  rounds left: {is: number, of: game}
game:
  play: |
    set rounds left to 5
    repeat 5 times:
      each player secretly bids coins
      the sole player with the highest bid gains 1 point
      each player pays their bid
      set rounds left to rounds left minus 1
  score: points
