# In the manner of Ticket to Ride: a ticket scores if your own lines join its two ends.
format: 1
pack: route-building
players: [2, 3]

resources:
  point: {}

pieces:
  train: {each player: 10}

markers:
  reached: {is: flag, of: halt}

tables:
  halts:
    row: halt
    rows: {Ash: {}, Birch: {}, Cedar: {}, Elm: {}}
  lines:
    row: line
    holds: [train]
    capacity: 1
    fields: {ends: halts}
    rows:
      North Line: {ends: [Ash, Birch]}
      East Line: {ends: [Birch, Cedar]}
      South Line: {ends: [Cedar, Elm]}

phrases:
  travel from {halt}: |
    require the halt is not reached
    the halt becomes reached
    for each line with their train whose ends include the halt:
      for each ends of the line:
        travel from it

kinds:
  ticket: {}

tickets:
  ash-to-elm:
    name: Ash to Elm
    effect: |
      all halts become not reached
      travel from Ash
      if Elm is reached:
        gain 9 points
      otherwise:
        lose 9 points, going below zero
    examples:
      - setup: |
          for each line:
            place 1 train on it
        expect: {Ann: {points: 9}}
      - name: another player's line is no use
        setup: |
          place 1 train on North Line
          Ben places 1 train on East Line
          place 1 train on South Line
        expect: {Ann: {points: -9}}
