# In the manner of Sushi Go: all pick at once and pass the rest on, and sets score by a table.
format: 2
pack: drafting
players: [3, 4]

resources:
  star: {}

places:
  hand: {of: player, holds: [dish], seen by: owner}
  plate: {of: player, holds: [dish]}

pieces:
  dish:
    count: 10
    goes to: hand
    kinds: {bun: {}, prawn: {}}

figures:
  buns: buns in their hand
  prawns: prawns in their hand
  eaten: buns on their plate
  score: (1/3/6/10/15 at buns on their plate) plus 5 per 2 prawns on their plate

kinds:
  course: {}

courses:
  conveyor:
    name: Conveyor
    effect: |
      each player secretly moves 1 dish from their hand to their plate
      each player moves all dishes from their hand to the next player's hand
    examples:
      - given: {Ann: {buns: 2, prawns: 1, eaten: 2}, Ben: {prawns: 2}, Cat: {buns: 3}}
        answers: [{Cat: bun}, {Ann: bun}, {Ben: prawn}]
        expect:
          Ann: {buns: 2, prawns: 0, score: 6}
          Ben: {buns: 1, prawns: 1, score: 0}
          Cat: {buns: 0, prawns: 1, score: 1}
  banquet:
    name: Banquet
    effect: |
      Repeat until no player has a dish in their hand:
        Each player secretly moves 1 dish from their hand to their plate.
        Each player gives their hand to the next player.
      Each player gains 1 star per bun or 3 stars per 2 prawns, whichever is more.
    examples:
      - given: {Ann: {buns: 1, prawns: 1}, Ben: {prawns: 2}, Cat: {buns: 2}}
        answers: [{Ann: bun}, {Ben: prawn}, {Cat: bun}, {Ann: bun}, {Ben: prawn}, {Cat: prawn}]
        expect: {Ann: {stars: 2}, Ben: {stars: 3}, Cat: {stars: 1}}
