# Push your luck: a 1 loses what the turn has gathered. The first to 50 wins.
format: 2
pack: pig
players: [2]
values: {die: 1/2/3/4/5/6}
resources: {point: {}, stake: {}}
phrases:
  take a turn: |
    repeat:
      roll the die
      if it is 1:
        lose all stakes
        stop
      gain it stakes
      if your points plus your stakes is at least 50:
        stop
      choose:
        - "Roll": do nothing
        - "Hold": stop
    gain points equal to your stakes
    lose all stakes
    if your points is at least 50:
      you win
game:
  play: |
    repeat:
      each player takes a turn
  score: points
