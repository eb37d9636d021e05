# In the manner of Monopoly: round and round a board, with a wage for every lap.
format: 2
pack: roll-and-move
players: [2, 3, 4]

values:
  crooked die: 2/2

resources:
  pound: {start: 10}

tracks:
  board:
    to: 11
    circular: true
    fields: {type: [station, tax]}
    spaces:
      0: {effect: Gain 20 pounds.}
      3: {type: station}
      4: {type: tax, on landing: Lose 5 pounds.}
      9: {type: station}

figures: {square: board track}

kinds:
  chance: {}

chances:
  express:
    name: Express
    effect: Advance to the nearest station.
    examples:
      - {given: {Ann: {square: 3}}, expect: {Ann: {square: 9, pounds: 10}}}
      - {given: {Ann: {square: 10}}, expect: {Ann: {square: 3, pounds: 30}}}
  gallop:
    name: Gallop
    effect: Roll 2 crooked dice and advance that many on the board track. If you roll doubles, gain 1 pound.
    examples:
      - expect: {Ann: {square: 4, pounds: 6}}
