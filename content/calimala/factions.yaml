# The faction track. Its spaces are counted from the centre, left being negative.
# A player's two markers are alike, so the one further left is always the left marker.
module: intrigue
basis: rulebook

markers:
  left marker: {}
  right marker: {}

values:
  left end:
    is: -5
    basis: stand-in
    note: &length The length of the faction track is not known. Ours has 5 spaces on each side of the centre.
  right end: {is: 5, basis: stand-in, note: *length}

terms:
  faction limit:
    is: 5
    says: how many spaces apart your two faction markers may be, usually 5
  faction spread: right marker minus left marker
  city bonus:
    is: 0/1/1/2/3 at (0 minus left marker)
    says: >-
      extra points if you score on a city's scoring tile. Only your leftmost faction marker counts: 1 point if it is 2
      or 3 spaces left of the centre, 2 points at 4 spaces, and 3 points at 5
    basis: stand-in
    note: &bonuses >-
      The faction bonuses, and the tiles that each side serves, are not known. Each side is judged
      by itself, and a bonus goes only to a player who takes a place on the tile.
    examples:
      - name: only the furthest marker counts, and only for a player who scores
        given: {Ann: {left marker: -5, right marker: -3}, Ben: {left marker: -5, right marker: -1}}
        setup: Ann places 1 cube on Lisbon quay
        play: lisbon-tile
        expect: {Ann: {points: 6}, Ben: {points: 0}}
      - name: Ship, Transport and Artwork get no bonus
        given: {Ann: {left marker: -2, right marker: 3, shipped: 1, transported: 1, artworks: 1}}
        play: ship-tile
        then:
          - play: transport-tile
          - {play: artwork-tile, expect: {Ann: {points: 9}}}
  church bonus:
    is: 0/1/1/2/3 at right marker
    says: >-
      extra points if you score on the scoring tile of a church, or of wood, brick or marble. Only your rightmost
      faction marker counts: 1 point if it is 2 or 3 spaces right of the centre, 2 points at 4 spaces, and 3 points at 5
    basis: stand-in
    note: *bonuses
    examples:
      - name: each side counts for its own tiles, and the centre for nothing
        given: {Ann: {left marker: -1, right marker: 4}}
        setup: |
          Ann places 2 cubes on Santa Croce wood
          Ben places 1 cube on Santa Croce wood
          Ann places 1 cube on Lisbon quay
        play: santa-croce-tile
        expect: {Ann: {points: 5}, Ben: {points: 2}}
        then:
          - {play: wood-tile, expect: {Ann: {points: 10}}}
          - {play: lisbon-tile, expect: {Ann: {points: 13}}}

phrases:
  move faction markers for {Intrigue action}:
    does: |
      if the direction of the Intrigue action is left:
        may repeatedly lean left with an action card in their hand
      otherwise:
        may repeatedly lean right with an action card in their hand
    text: >-
      Discard any number of action cards. Each moves one of your faction markers 1 space: left after Banking or
      Emperor, right after Artwork or Cardinal. Your two markers may never be more than 5 spaces apart.
    basis: ruling
    note: >-
      The action just taken sets the direction, and each card of any kind moves one marker one
      space. The limit is between a player's own two markers, and holds at every step.
    examples:
      - name: at the limit, a step left can only close the gap
        given: {Ann: {left marker: -2, right marker: 3, hand: Wood}}
        do: move faction markers for Banking
        answers: [wood]
        expect: {Ann: {left marker: -2, right marker: 2, hand size: 0}}
      - name: at the limit, a step right can only close the gap
        given: {Ann: {left marker: -2, right marker: 3, hand: Wood}}
        do: move faction markers for Cardinal
        answers: [wood]
        expect: {Ann: {left marker: -1, right marker: 3}}
      - name: each card moves one marker, and steps may be split
        given: {Ann: {hand: [Ship, Ship, Wood]}}
        do: move faction markers for the Artwork Intrigue action
        answers: [ship, ship, Right marker, wood, Left marker]
        expect: {Ann: {left marker: 1, right marker: 2, hand size: 0}}
      - name: no card is spent at the end of the track
        given: {Ann: {left marker: -5, right marker: -5, hand: Wood}}
        do: move faction markers for Emperor
        answers: [{options: [no], answer: no}]
        expect: {Ann: {left marker: -5, hand size: 1}}

  lean left with {action card}: |
    require they can step left
    discard the action card
    step left

  lean right with {action card}: |
    require they can step right
    discard the action card
    step right

  step left: |
    choose:
      - "Left marker":
          require faction spread is less than faction limit and left marker is more than left end
          set left marker to left marker minus 1
      - "Right marker":
          require right marker is more than left marker
          set right marker to right marker minus 1

  step right: |
    choose:
      - "Left marker":
          require left marker is less than right marker
          set left marker to left marker plus 1
      - "Right marker":
          require faction spread is less than faction limit and right marker is less than right end
          set right marker to right marker plus 1

figures:
  left marker: left marker
  right marker: right marker
