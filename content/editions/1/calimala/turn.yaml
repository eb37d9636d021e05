basis: secondary

markers:
  active player: {is: player, of: game}

terms:
  a {space} is open:
    is: there is an action tile on the sides of the space where they can resolve it
    says: you could perform at least one of its two actions
    basis: ruling
    note: >-
      Only a space's own two actions make it open, not cards in hand or an Intrigue action. With no
      space open, any may be used.
  stack of {space}:
    is: (the top worker on the space) and (the bottom worker on the space)
    says: the one or two workers there, from the top down

phrases:
  take a turn:
    does: |
      require they have a worker in their stock
      set the active player to you
      if there is an open space:
        occupy an open space
      otherwise:
        occupy a space
      promote a worker in the antechamber
      end the turn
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
        answers: [space-ab, contractor, Ship, no, Wood, yes, no, Ship, no, yes, no, yes]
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

  occupy {space}: |
    move the bottom worker on the space to the antechamber if the space is full
    let the colleagues be the stack of the space
    move a worker from their stock to the space
    activate it on the space
    for each of the colleagues:
      reactivate it on the space
    intrigue beside the space if the intrigue module is in use

  activate {worker} on {space}: |
    play cards
    if the worker is a contractor:
      work twice on the space
    otherwise:
      work on the space

  reactivate {worker} on {space}: |
    require the worker is a family member
    the owner of the worker activates the worker on the space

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
    if they can resolve the action tile:
      may resolve the action tile
    otherwise if they can draw a consolation card:
      draw a consolation card
    play cards

  draw a consolation card: |
    draw 1 action card
    if they are the active player:
      during this turn:
        they may not draw a consolation card

  play cards:
    does: may repeatedly play an action card in their hand, then discard it
    basis: ruling
    note: A card can be played as soon as it is drawn, but not if its action is impossible.
