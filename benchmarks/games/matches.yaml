# No score: take 1 to 3 matches, and whoever takes the last is out. The last one standing wins.
format: 2
pack: matches
players: [2]
values: {die: 1/2/3/4/5/6/7/8}
markers:
  heap: {is: number, of: game}
phrases:
  take a turn: |
    choose a number from 1 to 3
    set the heap to the heap minus it
    if the heap is at most 0:
      drop out
      end the game
game:
  play: |
    roll the die
    set the heap to it plus 14
    repeat:
      each player takes a turn
  winners: players
