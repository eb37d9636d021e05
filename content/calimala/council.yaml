# Workers pushed out of a stack join the council, which scores the tiles and settles every tie.
basis: rulebook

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
      For ties, marble and cloth artworks at the Palazzo Vecchio count alike, in the order that they came.

terms:
  a {seat} is vacant: there is no worker on the seat
  council is complete: seat 15 is not vacant
  council seats: number of their family members on the seats
  standing:
    is: council seats plus cubes in the Palazzo Vecchio
    says: most council seats and artworks at the Palazzo Vecchio, added together
  first seat:
    is: lowest rank of (seats that have their family member)
    says: the rank of the earliest seat that one of your family members holds
  seat number:
    is: highest rank of (seats that have their family member)
    says: whoever was first to have that many seats
    examples:
      - name: between equal seats, whoever first had that many wins a tie
        given: &tied {Ann: {shipped: 1}, Ben: {shipped: 1}, Cat: {shipped: 1}}
        setup: |
          Cat moves 1 family member from their stock to seat 1
          Ben moves 1 family member from their stock to seat 2
          Ben moves 1 family member from their stock to seat 3
          Cat moves 1 family member from their stock to seat 4
        play: ship-tile
        expect: {Ann: {points: 1}, Ben: {points: 3}, Cat: {points: 2}}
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
  artwork number:
    is: first Palazzo artwork
    says: among players with no seat, whoever first placed an artwork at the Palazzo Vecchio
    basis of:
      details:
        basis: ruling
        note: >-
          The first edition splits the points of players who are still tied, and stops at the first step for a tie for
          the win. We follow summaries of the second edition, which settle both by the whole list.

phrases:
  promote {worker}:
    does: |
      let the seat be the first vacant seat
      if the seat is nothing:
        remove the worker
      otherwise if the worker is a family member:
        move the worker to the seat
      otherwise if they have a family member in their stock:
        move 1 family member from their stock to the seat
        take the worker
      otherwise if they have a family member on the quiet spaces:
        choose a space that has their family member among the quiet spaces
        choose their family member on the space as the councillor
        move the councillor to the seat
        move the worker to the space
      otherwise:
        move the worker to the seat
      score a scoring tile on the seat
    text: |
      It takes the next free one of the 15 seats of the council, and the scoring tile there is scored. With no seat free, it just leaves the game, even if it is a contractor.
      A contractor is never seated. The active player takes it into their stock, and seats a family member from there. If they have none there, they seat one from another space, and put the contractor on top of that stack.
    reminder: The new seat already counts in a tie. For ties, turn order starts with the active player.
    basis of:
      details:
        basis: ruling
        note: If the active player has no family member in stock or on another space, a contractor sits for nobody.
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
      - name: with none in stock, a family member comes from another space, and the contractor tops that stack
        given: {Ann: {contractors: 1}}
        setup: |
          move 1 family member from their stock to space AB
          move 1 family member from their stock to space HI
          Ben moves 1 family member to space HI
          remove all family members in your stock
          move 1 contractor to the antechamber
          set the busy space to space AB
        do: promote a worker in the antechamber
        expect: {Ann: {contractors: 0, council seats: 1}}
        check: [space AB has exactly 1 worker, space HI has exactly 2 workers, the top worker on space HI is a contractor]
      - name: with no family member to swap, the contractor sits for nobody
        given: {Ann: {contractors: 1}}
        setup: |
          remove all family members in their stock
          move 1 contractor to the antechamber
        do: promote a worker in the antechamber
        expect: {Ann: {contractors: 0, council seats: 0}}
        check: seat 1 is not vacant

  score the remaining tiles:
    does: |
      for each scoring tile on the vacant seats:
        score it
    says: score the scoring tiles that are left, in order, and seat nobody

  score {scoring tile}:
    does: |
      announce "Scoring tile:" and the scoring tile
      resolve the scoring tile
    text: >-
      All players count their cubes in what the tile names, and leave them there. A city counts its cloth and any
      Banking cubes. A church counts its wood, brick, marble and artworks.

figures:
  council seats: {is: council seats, read only: true}
