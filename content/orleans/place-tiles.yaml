basis: rulebook

kinds:
  place tile:
    starts in: tile stacks
    goes to: board
    holds: [good]
    fields:
      stack: [I, II]
      spaces: action spaces
      works: {is: [when full, when occupied, always], default: when full}
      effect: effect
      arrival: {is: effect, label: When taken}
      power: lasting effect

places:
  tile stacks: {holds: [place tile]}

terms:
  a {good} is stored: its location is a place tile
  a {kind of good as ware} is cornered:
    says: you alone have the most of it
    is: they are the sole player with the most ware

phrases:
  acquire {place tile}:
    does: take the place tile, then resolve the arrival of it
    text: Choose it from the stack, and lay it beside your board. It works like your other actions.

  exclude place tiles:
    module: exclusion
    does: |
      may remove 1 place tile in the tile stacks
      if there are exactly 2 players:
        may remove 1 place tile in the tile stacks
    says: take up to 1 place tile out of the game, in turn order (up to 2 in a game of 2 players)
    basis of: {details: {basis: ruling, note: "With 2 players too, nobody has to exclude a tile."}}
    examples:
      - {players: 3, do: exclude place tiles, answers: [Cellar], check: the tile stacks has no Cellar}
      - {players: 2, do: exclude place tiles, answers: [Cellar, School], check: the tile stacks has exactly 22 place tiles}

place tiles:
  hayrick:
    name: Hayrick
    stack: I
    spaces: [farmer]
    effect: Gain 1 grain.
    basis of: &pictured {stack: {basis: secondary}, spaces: {basis: secondary}}
    examples: [{expect: {Ann: {grain: 1}}}]
  cheese-factory:
    name: Cheese Factory
    stack: I
    spaces: [farmer, farmer]
    effect: Gain 1 cheese.
    basis of: *pictured
    examples: [{expect: {Ann: {cheese: 1}}}]
  winery:
    name: Winery
    stack: I
    spaces: [farmer, trader]
    effect: Gain 1 wine.
    basis of: *pictured
    examples: [{expect: {Ann: {wine: 1}}}]
  wool-manufacturer:
    name: Wool Manufacturer
    stack: I
    spaces: [boatman, trader]
    effect: Gain 1 wool.
    basis of: *pictured
    examples: [{expect: {Ann: {wool: 1}}}]
  tailor-shop:
    name: Tailor Shop
    stack: I
    spaces: [trader, scholar]
    effect: Gain 1 brocade.
    basis of: *pictured
    examples: [{expect: {Ann: {brocade: 1}}}]
  brewery:
    name: Brewery
    stack: I
    spaces: [monk]
    effect: Gain 2 coins.
    basis of: *pictured
    examples: [{expect: {Ann: {coins: 7}}}]
  windmill:
    name: Windmill
    stack: I
    spaces: [craftsman, craftsman]
    effect: Gain 2 coins and 1 development point.
    basis of: *pictured
    examples: [{expect: {Ann: {coins: 7, development: 1}}}]
  library:
    name: Library
    stack: I
    spaces: [knight, scholar]
    effect: Gain 2 development points.
    basis of: *pictured
    examples: [{expect: {Ann: {development: 2}}}]
  hospital:
    name: Hospital
    stack: I
    spaces: [boatman, scholar]
    effect: Gain coins equal to your development status.
    basis of: *pictured
    examples: [{given: {Ann: {development: 9}}, expect: {Ann: {coins: 8}}}]
  herb-garden:
    name: Herb Garden
    stack: I
    works: always
    power: treat the roles of your boatmen as the roles of the follower, farmer, craftsman and trader
    text: {power: 'Your boatmen can also fill spaces meant for farmers, craftsmen and traders.'}
    basis of: &stack {stack: {basis: secondary}}
    examples:
      - given: {Ann: {place tiles: Herb Garden}}
        do: assign their boatman
        answers: [monastery-2]
        check: the roles of Ben's boatman do not include a trader
  bathhouse:
    name: Bathhouse
    stack: I
    spaces: [{name: any, open: true, unrestricted: true}]
    effect: |
      draw 3 followers from their bag to their hand
      repeat 2 times:
        employ a follower in their hand on an empty action space that is not on this card
      move the followers in their hand to their bag
    text: Draw 3 followers from your bag, and put 2 of them on action spaces other than this tile's. Return the third, and this tile's follower, to your bag.
    basis of:
      stack: {basis: secondary}
      spaces: {basis: stand-in, note: The follower that it needs is not known.}
    examples:
      - name: two of three go straight to work, and its own follower is not among them
        given: {Ann: {place tiles: Bathhouse}}
        setup: gain 1 knight and 1 scholar and 1 monk, then move their farmer to the Bathhouse
        do: use the Bathhouse
        answers: [{options: [scholar, knight, monk], answer: knight}, scriptorium, scholar, scriptorium]
        expect: {Ann: {followers on spaces: 2, followers in bag: 2}}
        check: Ann can use the Scriptorium
      - name: it adds nothing to the draw in phase 3
        given: {Ann: {place tiles: Bathhouse, followers in bag: 3}}
        do: draw new followers
        answers: [0]
        expect: {Ann: {followers on market: 4, followers in bag: 3}}
  sacristy:
    name: Sacristy
    stack: I
    works: always
    spaces: [monk]
    power: |
      when you seek shelter if the current event has no harmless event:
        you may move a monk on this card to your bag, then become sheltered
    text: {power: 'In the event phase, you may return the monk on this tile to your bag to ignore an event that would cost you something.'}
    basis of:
      stack: {basis: secondary}
      details:
        basis: ruling
        note: The rulebook names Harvest, Taxes and Plague. We add the new events of phase 6 that can cost you something, and let the owner keep the monk instead.
    examples:
      - given: {Ann: {place tiles: Sacristy}}
        setup: |
          place 1 monk on the Sacristy
          move Trip to the current event
        do: meet the event
        answers: [monk]
        expect: {Ann: {coins: 5, followers in bag: 1}}
        check: Ben's coins is less than 5
      - name: it is not used against Income
        modules: []
        given: {Ann: {place tiles: Sacristy}}
        setup: |
          place 1 monk on the Sacristy
          move the first base-income in the hour glass stack to the current event
        do: meet the event
        expect: {Ann: {coins: 6, followers on spaces: 1}}
  shipping-line:
    name: Shipping Line
    stack: II
    spaces: [boatman]
    effect: Gain 1 development point.
    basis of: *pictured
    examples: [{expect: {Ann: {development: 1}}}]
  cellar:
    name: Cellar
    stack: II
    spaces: [monk, scholar]
    effect: Gain 4 coins.
    basis of: *pictured
    examples: [{expect: {Ann: {coins: 9}}}]
  office:
    name: Office
    stack: II
    spaces: [scholar, scholar]
    effect: Gain 1 coin for each trading station you have.
    basis of: *pictured
    examples: [{given: {Ann: {trading stations: 3}}, expect: {Ann: {coins: 8}}}]
  pharmacy:
    name: Pharmacy
    stack: II
    spaces: [{name: any, open: true, unrestricted: true}]
    effect: Pay up to 3 coins and gain that many development points.
    basis of: *stack
    examples:
      - given: {Ann: {coins: 2}}
        answers: [{options: [0, 1, 2], answer: 2}]
        expect: {Ann: {coins: 0, development: 2}}
  horse-wagon:
    name: Horse Wagon
    stack: II
    spaces: [knight, trader]
    effect: Travel along a road.
    basis of: *pictured
    examples: [{answers: [Vierzon], expect: {Ann: {merchant: Vierzon}}}]
  laboratory:
    name: Laboratory
    stack: II
    spaces: [craftsman, scholar]
    effect: Receive a gear wheel.
    reminder: It may go on the Laboratory itself.
    basis of: *pictured
    examples:
      - name: the usual rules hold, so a first wheel covers a farmer, and a later one may go on the Laboratory
        given: {Ann: {place tiles: Laboratory}}
        then:
          - do: mount gear wheels
            answers: [{options: [village, university, castle, ship, wagon, guildhall, no], answer: ship}]
          - play: laboratory
          - {do: mount gear wheels, answers: [laboratory-1], expect: {Ann: {gear wheels placed: 2}}}
  school:
    name: School
    stack: II
    works: always
    power: treat the roles of your scholars as kinds of follower except monk
    text: {power: Your scholars can fill any action space but a monk's.}
    basis of: *stack
    examples:
      - given: {Ann: {place tiles: School}}
        setup: gain 1 scholar
        do: assign their scholar
        answers: [castle-1]
        check: the roles of Ann's scholar do not include a monk
  gunpowder-tower:
    name: Gunpowder Tower
    stack: II
    works: when occupied
    spaces: [{name: any, open: true}, {name: any, open: true}]
    effect: Send envoys from this card.
    power: |
      treat your market size as market size plus 2 minus followers on this card
      when you draw new followers:
        move the followers on this card to your hand
        move the followers in your hand to your market
        move the followers in your hand to your bag
    text:
      power: >-
        This tile adds 2 spaces to your market, for neutral followers only. Plan them as usual, or leave one or
        both here to be sent.
    basis of:
      stack: {basis: secondary}
      details:
        basis: ruling
        note: >-
          The rulebook fills it in phase 3. We let its owner decide in planning which followers sit on it. It takes no
          gear wheel, and the Saboteur can reach it.
    examples:
      - given: {Ann: {place tiles: Gunpowder Tower, followers on market: 10}}
        setup: move 1 neutral follower from their market to the first action space on the Gunpowder Tower
        answers: [alchemy-1]
        expect: {Ann: {followers: 9}}
  brasserie:
    name: Brasserie
    stack: I
    works: always
    arrival: Place 2 cheese and 2 wine on this card.
    power: |
      when you seek shelter:
        you may discard a good on this card, then become sheltered
      you may not pay a good on this card
      you may not remove a good on this card
    text:
      power: >-
        In the event phase, you may discard a good from this tile to ignore the event.
        These goods cannot be spent in any other way.
    basis: secondary
    basis of:
      stack: &expansion-tile {basis: stand-in, note: The stack that this expansion tile belongs to is not known.}
      details:
        basis: ruling
        note: Its goods count for taxes and scoring. We take it that they cannot be paid, swapped or offered.
    examples:
      - setup: move Trip to the current event
        do: acquire the Brasserie
        expect: {Ann: {cheese: 2, wine: 2}}
        then:
          - {do: meet the event, answers: [wine], expect: {Ann: {coins: 5, wine: 1}}, check: Ben's coins is less than 5}
          - {play: harvest-a, expect: {Ann: {coins: 0, cheese: 2}}}
  merchant-house:
    name: Merchant House
    stack: I
    works: always
    power: treat your score as score plus 4 per cornered kinds of good
    text: {power: Score 4 extra points for each kind of good of which you alone have the most.}
    basis: secondary
    basis of: {stack: *expansion-tile}
    examples:
      - given: {Ann: {place tiles: Merchant House, grain: 2, wool: 1}, Ben: {grain: 1, wool: 1}}
        do: do nothing
        expect: {Ann: {score: 15}, Ben: {score: 10}}
  sheep-farm:
    name: Sheep Farm
    stack: I
    spaces: [farmer]
    effect: |
      Pay 1 cheese to choose one:
      - Gain 1 wool.
      - Gain 4 coins.
      - Gain 3 development points.
    basis: secondary
    basis of:
      stack: {basis: stand-in, note: The stack that this expansion tile belongs to is not known.}
      spaces: {basis: stand-in, note: The follower that it needs is not known.}
    examples:
      - {given: {Ann: {cheese: 1}}, answers: [coins], expect: {Ann: {cheese: 0, coins: 9}}}
      - {name: no cheese and no reward, expect: {Ann: {coins: 5}}}
  tavern:
    name: Tavern
    stack: I
    works: always
    power: treat a town as vacant if they are you and the town does not have your trading station
    text: {power: You may build a trading station in a town where only other players have one.}
    basis: secondary
    basis of: {stack: *expansion-tile}
    examples:
      - given: {Ann: {merchant: Tours, place tiles: Tavern}, Ben: {merchant: Tours}}
        do: |
          Ben builds a trading station
          repeat 2 times:
            Ann builds a trading station
        expect: {Ann: {trading stations: 1}, Ben: {trading stations: 1}}
