# Workers pushed out of a stack join the council, which scores the tiles and settles every tie.
basis: secondary

tables:
  seats:
    row: seat
    fields: {rank: number}
    holds: [scoring tile, worker]
    rows:
      seat 1: {rank: 1}
      seat 2: {rank: 2}
      seat 3: {rank: 3}
      seat 4: {rank: 4}
      seat 5: {rank: 5}
      seat 6: {rank: 6}
      seat 7: {rank: 7}
      seat 8: {rank: 8}
      seat 9: {rank: 9}
      seat 10: {rank: 10}
      seat 11: {rank: 11}
      seat 12: {rank: 12}
      seat 13: {rank: 13}
      seat 14: {rank: 14}
      seat 15: {rank: 15}

places:
  antechamber: {holds: [worker]}

markers:
  first Palazzo artwork:
    basis: ruling
    note: >-
      Artworks at the Palazzo Vecchio, marble and cloth, are counted in one line in the order they
      came. This is the place in it of a player's first.

terms:
  a {seat} is vacant: there is no worker on the seat
  council is complete: seat 15 is not vacant
  council seats: number of their family members on the seats
  standing: council seats plus cubes in the Palazzo Vecchio
  first seat:
    is: lowest rank of (seats that have their family member)
    says: the rank of the earliest seat that one of your family members holds
    basis: ruling
    note: Our source speaks of both the most recent seat and the earlier one. We take the earliest.
    examples:
      - name: between equal seats, the earliest wins a tie
        given: &tied {Ann: {shipped: 1}, Ben: {shipped: 1}, Cat: {shipped: 1}}
        setup: |
          Cat moves 1 family member from their stock to seat 1
          Ben moves 1 family member from their stock to seat 2
          Ben moves 1 family member from their stock to seat 3
          Cat moves 1 family member from their stock to seat 4
        play: ship-tile
        expect: {Ann: {points: 1}, Ben: {points: 2}, Cat: {points: 3}}
      - name: seats and Palazzo artworks together come first, and then seats alone
        given: *tied
        setup: |
          Ann places 1 cube on Palazzo Vecchio gallery
          Ben moves 1 family member from their stock to seat 1
          Cat places 1 cube on Palazzo Vecchio gallery
          Cat places 1 cube on Palazzo Vecchio overlay
        play: ship-tile
        expect: {Ann: {points: 1}, Ben: {points: 2}, Cat: {points: 3}}
      - name: with no seats, the earliest Palazzo artwork wins a tie
        given: {Ann: {shipped: 1}, Ben: {shipped: 1, marble: 1}, Cat: {shipped: 1, cloth: 1}}
        setup: |
          Cat presents an artwork from their cloth to Palazzo Vecchio overlay
          Ben presents an artwork from their marble to Palazzo Vecchio gallery
        play: ship-tile
        expect: {Ann: {points: 1}, Ben: {points: 2}, Cat: {points: 3}}
      - name: last of all, ties go clockwise from the active player
        given: *tied
        play: ship-tile
        by: Cat
        expect: {Ann: {points: 2}, Ben: {points: 1}, Cat: {points: 3}}

phrases:
  promote {worker}:
    does: |
      let the seat be the first vacant seat
      if the seat is nothing:
        remove the worker
      otherwise if the worker is a contractor and they have a family member in their stock:
        move 1 family member from their stock to the seat
        take the worker
      otherwise:
        move the worker to the seat
      score a scoring tile on the seat
    basis: ruling
    note: >-
      A worker just seated counts for its own tile. With no family member to take its place, a
      contractor sits for nobody. Once the council is complete, the worker leaves the game.
    examples:
      - name: the worker just seated breaks the tie on its tile
        given: {Ann: {shipped: 1}, Ben: {shipped: 1}}
        setup: |
          return all scoring tiles on the seats
          place the Ship scoring tile on seat 1
          Ben moves 1 family member to the antechamber
        do: promote a worker in the antechamber
        expect: {Ann: {points: 2, council seats: 0}, Ben: {points: 3, council seats: 1}}
      - name: the active player swaps a contractor for a family member
        setup: Ben moves 1 contractor to the antechamber
        do: promote a worker in the antechamber
        expect: {Ann: {contractors: 4, family members: 11, council seats: 1}, Ben: {contractors: 2}}
      - name: with no family member to swap, the contractor sits for nobody
        given: {Ann: {contractors: 1}}
        setup: |
          remove all family members in their stock
          move 1 contractor to the antechamber
        do: promote a worker in the antechamber
        expect: {Ann: {contractors: 0, council seats: 0}}
        check: seat 1 is not vacant

  score the remaining tiles: |
    for each scoring tile on the vacant seats:
      score it

  score {scoring tile}: |
    announce "Scoring tile:" and the scoring tile
    resolve the scoring tile

figures:
  council seats: {is: council seats, read only: true}
