module: intrigue
basis: rulebook

kinds:
  Intrigue action:
    fields: {direction: [left, right], effect: effect}

Intrigue actions:
  cardinal:
    name: Cardinal
    direction: right
    effect: Move 1 cloth to the Cardinal area.
    reminder: Fill the spaces in order. They are scored at the end of the game.
    examples:
      - given: {Ann: {cloth: 2}}
        expect: {Ann: {cloth: 1, cardinal: 1, points: 0, cubes left: 38}}
      - name: it needs cloth
        check: Ann cannot resolve Cardinal
      - name: it needs room
        given: {Ann: {cloth: 1}, Ben: {cardinal: 12}}
        expect: {Ann: {cloth: 1, cardinal: 0}}
        check: Ann cannot resolve Cardinal

  artwork:
    name: Artwork
    direction: right
    effect: Present an artwork from your cloth to an overlay.
    reminder: The overlays are at the churches and the Palazzo Vecchio. The cube counts whenever its own building is scored.
    basis of:
      spaces: {basis: ruling, note: "Cloth goes only on the overlays' spaces, and marble only on the board's."}
    examples:
      - given: {Ann: {cloth: 1}}
        answers: [Santa Croce overlay]
        expect: {Ann: {cloth: 0, cardinal: 0, artworks: 1}}
      - name: marble will not do
        given: {Ann: {marble: 3}}
        expect: {Ann: {marble: 3, artworks: 0}}
        check: Ann cannot resolve the Artwork Intrigue action
      - name: it needs room
        given: {Ann: {cloth: 1}}
        setup: |
          for each overlay:
            Ben places 2 cubes on it
        expect: {Ann: {cloth: 1}}
        check: Ann cannot resolve the Artwork Intrigue action

  emperor:
    name: Emperor
    direction: left
    effect: |
      Choose one:
      - Move 1 wood to the Emperor wood row.
      - Move 1 brick to the Emperor brick row.
      - Move 1 marble to the Emperor marble row.
    reminder: Fill each row in order. The area is scored at the end of the game.
    examples:
      - given: {Ann: {brick: 1, wood: 2, cloth: 1}}
        answers: [{options: [wood, brick], answer: wood}]
        expect: {Ann: {brick: 1, wood: 1, cloth: 1, emperor: 1}}
      - name: a full row takes no more, though the others have room
        given: {Ann: {brick: 1, wood: 2}}
        setup: Ben places 4 cubes on the Emperor wood row
        expect: {Ann: {brick: 0, wood: 2, emperor: 1}}
        check: Ann cannot resolve Emperor

  banking:
    name: Banking
    direction: left
    effect: Bank in a city.
    reminder: >-
      You need no ship or trade house. The cube counts when its city is scored, but not for Ship or Transport.
    examples:
      - name: no ship or trade house is needed
        given: {Ann: {marble: 1}}
        setup: |
          return all Banking tiles in the cities
          place Bank 2 in Lisbon
          place Bank 1 in London
          place Bank 5 in Troyes
        answers: [{options: [lisbon, troyes], answer: troyes}]
        expect: {Ann: {marble: 0, banking: 1, emperor: 0, transported: 0}}
        check: Ann has 1 cube in Troyes
      - name: the space must match the resource
        given: {Ann: {marble: 1, wood: 1}}
        setup: |
          for each Banking space in the cities whose material is not brick:
            Ben places 1 cube on it
        expect: {Ann: {marble: 1, wood: 1}}
        check: Ann cannot resolve Banking

phrases:
  bank in {city}:
    says: move 1 wood, brick or marble to a matching Banking space in {city}
    does: |
      choose:
        - "Wood": move 1 wood to the first empty wood Banking space in the city
        - "Brick": move 1 brick to the first empty brick Banking space in the city
        - "Marble": move 1 marble to the first empty marble Banking space in the city

  take an Intrigue action beside {space}:
    does: |
      if there is an Intrigue action on the corners of the space where they can resolve it:
        may resolve an Intrigue action on the corners of the space, then move faction markers for it
      otherwise:
        may draw 1 action card
    text: >-
      On your own turn, once all workers have acted, you may take one Intrigue action beside the worker that you
      placed. If none is possible, you may draw an action card instead. After the action, you may move faction markers.
    reminder: The card is in addition to any drawn for a base action, so a turn gives you two at most.
    basis: ruling
    note: >-
      Only the active player does this, once, after every worker has acted and before a tile is
      scored. Beside two actions they take one, and draw only if both are impossible.
    examples:
      - name: beside two actions, one is taken
        given: {Ann: {cloth: 2, wood: 1}}
        setup: &gaps |
          return all Intrigue actions on the gaps
          place Cardinal on gap P
          place Emperor on gap Q
        do: take an Intrigue action beside space BE
        answers: [{options: [cardinal, emperor, no], answer: cardinal}]
        expect: {Ann: {cloth: 1, cardinal: 1, wood: 1, hand size: 0}}
      - name: an impossible action offers a card, which moves no marker yet
        setup: *gaps
        do: take an Intrigue action beside space AB
        answers: [yes]
        expect: {Ann: {hand size: 1, right marker: 0}}
      - name: declining gives no card, and moves no marker
        given: {Ann: {cloth: 1, hand: Wood}}
        setup: *gaps
        do: take an Intrigue action beside space AB
        answers: [{options: [cardinal, no], answer: no}]
        expect: {Ann: {cloth: 1, hand size: 1}}
      - name: beside two actions, both must be impossible for a card
        given: {Ann: {wood: 1}}
        setup: *gaps
        do: take an Intrigue action beside space BE
        answers: [{options: [emperor, no], answer: no}]
        expect: {Ann: {hand size: 0}}
      - name: the action taken sets the direction, whatever the card
        given: {Ann: {wood: 1, hand: [Ship, Weave]}}
        setup: *gaps
        do: take an Intrigue action beside space BE
        answers: [emperor, weave, no]
        expect: {Ann: {left marker: -1, right marker: 0, hand: Ship}}
