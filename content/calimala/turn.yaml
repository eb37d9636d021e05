basis: rulebook

markers:
  active player: {is: player, of: game}
  busy space: {is: space, of: game, seen by: nobody}    # where this turn's worker went
  obliged: {is: flag, seen by: nobody}    # the active player has yet to perform an action

terms:
  a {space} is open:
    is: there is an action tile on the sides of the space where they can resolve it
    says: you could perform at least one of its two actions
    basis: ruling
    note: >-
      An Intrigue action does not count as the action that you must perform. If you could perform none anywhere,
      you may place on any space.
  quiet spaces: spaces except the busy space
  stack of {space}:
    is: (the top worker on the space) and (the bottom worker on the space)
    says: the one or two workers there, from the top down

phrases:
  take a turn:
    does: |
      require they have a worker in their stock
      set the active player to you
      begin the turn
      play cards    # before placing, which comes to the same as just after
      if there is an open space:
        occupy an open space
      otherwise:
        occupy a space
      promote a worker in the antechamber
      end the turn
    text: |
      - Put a worker from your stock on top of a space between two actions. You must perform at least one of them, with the help of your cards if need be.
      - Activate that worker. Then the owners of the next two down the stack activate theirs, but a contractor that is already there does nothing.
      - With Intrigue, you may now take an Intrigue action beside your worker.
      - If the stack now has four workers, promote the bottom one.
    examples:
      - name: the stack acts from the top down, and then only the active player intrigues
        given: {Ann: {cloth: 1}, Ben: {cloth: 1}}
        setup: |
          return all action tiles on the plots
          return all Intrigue actions on the gaps
          place the Wood action tile on plot A
          place the Brick action tile on plot B
          place Cardinal on gap P
          Cat moves 1 family member to space AB
          Ben moves 1 family member to space AB
        do: take a turn
        answers:
          - {options: [space-ab, space-bc, space-ad, space-be], answer: space-ab}
          - own-family-member
          - {Ann: Wood}
          - yes
          - {Ben: Brick}
          - yes
          - no
          - {Cat: Wood}
          - yes
          - yes
          - {player: Ann, options: [cardinal, no], answer: cardinal}
        expect:
          Ann: {wood: 1, brick: 1, cardinal: 1}
          Ben: {wood: 0, brick: 1, cardinal: 0, hand size: 0}
          Cat: {wood: 1, brick: 1}

      - name: a contractor acts twice, and its player draws one card for the turn and one for Intrigue
        setup: |
          return all action tiles on the plots
          return all Intrigue actions on the gaps
          place the Wood action tile on plot A
          place the Ship action tile on plot B
          place Cardinal on gap P
          remove all action cards in the deck whose kind is not the Transport action card
        do: take a turn
        answers: [space-ab, contractor, Ship, no, Wood, no, Ship, no, yes, no, yes]
        expect: {Ann: {wood: 2, hand size: 2}}

      - name: a fourth worker pushes out the bottom one, and other players draw for every impossible action
        modules: []
        given: {Ann: {contractors: 0}}
        setup: |
          return all action tiles on the plots
          place the Ship action tile on plot A
          place the Transport action tile on plot B
          remove all action cards in the deck whose kind is not the Transport action card
          Cat moves 1 family member to space AB
          Ben moves 1 family member to space AB
          Cat moves 1 contractor to space AB
        do: take a turn
        answers: [space-ab, Ship, no, no, {Ben: Ship}, no, no]
        expect: {Ann: {hand size: 1}, Ben: {hand size: 2}, Cat: {hand size: 0, council seats: 1}}

      - name: a card in hand can open a space, and one of its actions must then be performed
        modules: []
        given: {Ann: {contractors: 0, hand: Marble}}
        setup: |
          return all action tiles on the plots
          place the Artwork action tile on plot A
          place the Ship action tile on plot B
          place the Wood action tile on plot I
          remove all action cards in the deck
        do: take a turn
        answers:
          - marble
          - {options: [space-ab, space-ad, space-fi, space-hi], answer: space-ab}
          - Artwork
          - Santa Croce gallery
          - no
        expect: {Ann: {marble: 0, artworks: 1}}

      - name: "the rulebook's turn: three players act, and a contractor's seat scores Lisbon"
        modules: []
        given:
          Ann: {contractors: 0, workshops: 2, cloth: 2, marble: 2, ships: 2, hand: [Artwork, Wood]}
          Ben: {ships: 2, marble: 1, brick: 1, trade houses: 1, hand: Build}
        setup: |
          return all action tiles on the plots
          return all scoring tiles on the seats
          place the Artwork action tile on plot A
          place the Ship action tile on plot B
          place the Lisbon scoring tile on seat 1
          remove all action cards in the deck whose kind is not the Wood action card
          Ann places 1 cube on Lisbon quay
          Ben places 2 cubes on Lisbon quay
          Cat places 1 cube on Lisbon quay
          Cat moves 1 contractor to space AB
          Cat moves 1 family member to space AB
          Ben moves 1 family member to space AB
        do: take a turn
        answers: [no, space-ab, Artwork, Santa Croce gallery, artwork, Santa Croce gallery, no, yes, Lisbon quay, no, no,
                  {Ben: no}, Artwork, yes, San Miniato gallery, no, wood, build,
                  {Cat: Artwork}, no, no]
        expect:
          Ann: {points: 3, artworks: 2, cloth: 1, council seats: 1, contractors: 1, hand: Wood}
          Ben: {points: 2, artworks: 1, workshops: 2, wood: 0, brick: 0, hand size: 0}
          Cat: {points: 1, hand size: 2}

  occupy {space}: |
    move the bottom worker on the space to the antechamber if the space is full
    let the colleagues be the stack of the space
    move a worker from their stock to the space as the newcomer
    set the busy space to the space
    become obliged
    activate the newcomer on the space
    become not obliged
    for each of the colleagues:
      reactivate it on the space
    take an Intrigue action beside the space if the intrigue module is in use

  activate {worker} on {space}:
    does: |
      if the worker is a contractor:
        work twice on the space
      otherwise:
        work on the space
    text: |
      Perform the two actions beside it, in either order. A contractor performs each twice, in any order.
      - You may skip an action, or do only part of it.
      - If you cannot do an action at all, draw an action card instead. The active player draws at most one a turn this way.
      - Before or after each action, you may play any action cards, even one just drawn. Perform the card's action, which must be at least partly possible, and discard it.

  reactivate {worker} on {space}: |
    require the worker is a family member
    the owner of the worker:
      play cards
      activate the worker on the space

  work on {space}: |
    perform one of the actions of the space as the first action
    perform the actions of the space except the first action

  work twice on {space}: |
    perform one of the actions of the space as the first action
    perform one of the actions of the space as the second action
    if the second action is the first action:
      repeat 2 times:
        perform the actions of the space except the first action
    otherwise:
      work on the space

  perform {action tile}: |
    if they are obliged and they can resolve the action tile:
      become not obliged
      resolve the action tile
    otherwise if they can resolve the action tile:
      may resolve the action tile
    otherwise if they can draw a consolation card:
      draw a consolation card
    play cards

  draw a consolation card:
    does: |
      draw 1 action card
      if they are the active player:
        during this turn:
          they may not draw a consolation card
    basis of:
      details:
        basis: ruling
        note: >-
          The first edition sets the active player no limit of one card. Intrigue and summaries of the second edition
          do, so we keep it in every game. Transport is impossible if the cities of your own trade houses are full.

  play cards: may repeatedly play an action card in their hand, then discard it
