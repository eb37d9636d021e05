# The areas that Intrigue adds, and how the Cardinal and the Emperor are scored.
module: intrigue
basis: stand-in

places:
  Cardinal area:
    holds: [cube]
    capacity: 12
    note: The size of the Cardinal area is not known.
  Emperor area: {basis: rulebook}

tables:
  Emperor rows:
    row: Emperor row
    holds: [cube]
    capacity: 4
    note: The size of the Emperor area is not known. Ours is as large as the Cardinal's.
    rows:
      Emperor wood row: {in: Emperor area}
      Emperor brick row: {in: Emperor area}
      Emperor marble row: {in: Emperor area}

  overlays:
    row: overlay
    holds: [cube]
    capacity: 2
    note: The number of Artwork spaces on an overlay is not known.
    rows:
      Santa Maria del Fiore overlay: {in: Santa Maria del Fiore}
      Santa Croce overlay: {in: Santa Croce}
      San Miniato overlay: {in: San Miniato}
      Palazzo Vecchio overlay: {in: Palazzo Vecchio}

parts:
  Banking space:
    fields: {material: [wood, brick, marble]}
    holds: [cube]
    capacity: 1
    basis: rulebook

kinds:
  Banking tile:
    fields: {vaults: {is: Banking spaces, label: Spaces}}
    basis: rulebook

Banking tiles:
  bank-1:
    name: Bank 1
    vaults: [wood, wood, brick]
    note: &unknown The spaces on the Banking tiles are not known.
  bank-2:
    name: Bank 2
    vaults: [wood, wood, marble]
    note: *unknown
  bank-3:
    name: Bank 3
    vaults: [brick, brick, wood]
    note: *unknown
  bank-4:
    name: Bank 4
    vaults: [brick, brick, marble]
    note: *unknown
  bank-5:
    name: Bank 5
    vaults: [marble, marble, wood]
    note: *unknown
  bank-6:
    name: Bank 6
    vaults: [marble, marble, brick]
    note: *unknown

setup:
  intrigue-tiles:
    does: |
      for each gap:
        place 1 Intrigue action on it at random
      for each city:
        place 1 Banking tile in it at random
    says: Deal the Intrigue actions at random to the gaps in the grid, and a Banking tile to each city.
    reminder: >-
      Lay out the Intrigue board, with both faction markers of each player on the centre of the track. Put the
      overlays on the churches and the Palazzo Vecchio.
    basis: rulebook
    examples:
      - do: do nothing
        expect: {Ann: {left marker: 0, right marker: 0}, Cat: {left marker: 0, right marker: 0}}
        check:
          - every gap has exactly 1 Intrigue action
          - every city has exactly 1 Banking tile
          - every church has exactly 1 overlay
          - the Palazzo Vecchio has exactly 1 overlay

phrases:
  score the Cardinal and the Emperor:
    does: |
      announce "The Cardinal and the Emperor"
      score the Cardinal area against the Emperor area
      score the Emperor area against the Cardinal area
    text: >-
      In each area, the players with the most cubes score. The area with more cubes in it pays 5, 3 and 1 points,
      and the other 3, 2 and 1. If they have equally many, both pay 3, 2 and 1. Ties between players are broken as
      usual.
    basis: ruling
    note: >-
      The more populated area is the one with more cubes, all players together. The Emperor's three
      rows are one majority, and a player with no cube takes no place.
    examples:
      - name: the Cardinal has more
        given: {Ann: {cardinal: 4, emperor: 1}, Ben: {cardinal: 2, emperor: 2}, Cat: {cardinal: 1, emperor: 3}}
        finish: true
        expect: {Ann: {points: 6}, Ben: {points: 5}, Cat: {points: 4}}
      - name: the Emperor has more
        given: {Ann: {cardinal: 3, emperor: 1}, Ben: {cardinal: 2, emperor: 2}, Cat: {cardinal: 1, emperor: 4}}
        finish: true
        expect: {Ann: {points: 4}, Ben: {points: 5}, Cat: {points: 6}}
      - name: equal areas both pay 3/2/1
        given: {Ann: {cardinal: 3, emperor: 1}, Ben: {cardinal: 2, emperor: 2}, Cat: {cardinal: 1, emperor: 3}}
        finish: true
        expect: {Ann: {points: 4}, Ben: {points: 4}, Cat: {points: 4}}
      - name: a player with no cube takes no place
        given: {Ann: {cardinal: 2}}
        finish: true
        expect: {Ann: {points: 5}, Ben: {points: 0}, Cat: {points: 0}}
      - name: the council breaks a tie
        given: {Ann: {cardinal: 2}, Ben: {cardinal: 2}, Cat: {cardinal: 1}}
        setup: |
          Ben moves 1 family member to seat 1
          each player returns all their scoring cards
          return all scoring cards in the scoring display
        finish: true
        expect: {Ann: {points: 3}, Ben: {points: 5}, Cat: {points: 1}}

  score {place as area} against {place as rival}:
    does: |
      if the number of anyone's cubes in the area is more than the number of anyone's cubes in the rival:
        award 5/3/1 points by cubes in the area
      otherwise:
        award 3/2/1 points by cubes in the area
    basis: rulebook

figures:
  cardinal: cubes in the Cardinal area
  emperor: cubes in the Emperor area
  banking: cubes on (the Banking spaces in the cities)
