# All decide at once whether to go deeper. A 1 buries the hauls; a lone leaver takes the finds too.
format: 2
pack: cave
players: [2]
values: {die: 1/2/3/4/5/6}
resources: {point: {}, haul: {}}
markers:
  finds: {is: number, of: game}
  inside: {is: flag, of: player}
  leaving: {is: flag, of: player}
phrases:
  decide: |
    choose:
      - "Stay": do nothing
      - "Leave": set leaving to true
  come out: |
    gain points equal to your hauls
    lose all hauls
    set inside to false
    set leaving to false
  explore: |
    each player sets inside to true
    set finds to 0
    repeat until no player is inside:
      roll the die as depth
      if depth is 1:
        each player loses all hauls
        stop
      set finds to finds plus 2
      each player who is inside gains depth hauls
      each player who is inside secretly:
        decide
      the sole player who is leaving:
        gain finds points
        set finds to 0
      each player who is leaving comes out
game:
  play: |
    repeat 4 times:
      explore
  score: points
