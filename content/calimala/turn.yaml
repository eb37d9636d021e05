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

  occupy {space}: |
    if the space is full:
      move the bottom worker on the space to the antechamber
    let the stack be (the top worker on the space) and (the bottom worker on the space)
    move a worker from their stock to the space as the newcomer
    play cards
    if the newcomer is a contractor:
      work twice on the space
    otherwise:
      work on the space
    for each stack as the colleague:
      the colour of the colleague:
        play cards
        work on the space
    intrigue beside the space if the intrigue module is in use

  work on {space}: |
    perform an action tile on the sides of the space as the first action
    perform the actions of the space except the first action

  work twice on {space}: |
    perform an action tile on the sides of the space as the first action
    perform an action tile on the sides of the space as the second action
    if the second action is the first action:
      repeat 2 times:
        perform the actions of the space except the first action
    otherwise:
      work on the space

  perform {action tile}: |
    if they can resolve the action tile:
      may resolve the action tile
    otherwise if they can draw instead:
      draw instead
    play cards

  draw instead: |
    draw 1 action card
    if they are the active player:
      during this turn:
        they may not draw instead

  play cards:
    does: may repeatedly play an action card in their hand, then discard it
    basis: ruling
    note: A card can be played as soon as it is drawn, but not if its action is impossible.
