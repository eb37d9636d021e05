module: trade
basis: rulebook

setup:
  trade-board:
    name: Trade board
    does: |
      for each deed space on the deeds board:
        place 1 of its reward on the deed space
      for each deed space on Navigation:
        place 1 gear wheel on Navigation
    says: >-
      Use the Trade side of the deeds board. Put the pictured good below each open space of Thanksgiving and Sheep
      Farming, and a gear wheel beside Navigation for each of its open spaces. Followers are sent as to the base
      game's deeds, even for a reward that is of no use.
    reminder: >-
      With 2 or 3 players, first cover the rightmost space of each deed. With 2 players, Research and the Court of
      Lay Assessors are closed.
    examples:
      - players: 4
        check: [the deeds board has exactly 10 deeds, Navigation has exactly 3 gear wheels, Thanksgiving has exactly 4 goods]
      - name: with 3 players each rightmost space is covered
        players: 3
        check: [the deeds board has exactly 10 deeds, Navigation has exactly 2 gear wheels, Thanksgiving has exactly 3 goods]
      - name: with 2 players two deeds are closed too
        players: 2
        check:
          - the deeds board has exactly 8 deeds and Coinage has exactly 3 deed spaces
          - the deeds board has no Research and the deeds board has no Court of Lay Assessors

terms:
  a {place tile} is available: |
    their traders track is at least 2 or (their traders track is 1 and it is stack I)

phrases:
  collect the good from {deed}:
    says: take the good on the space that you filled
    does: |
      if the space just filled is nothing:    # the deed is tried alone, with no follower sent
        choose a free deed space on the deed
        take 1 good from it
      otherwise:
        take 1 good from the space just filled

deeds:
  alchemy:
    name: Alchemy
    spaces: &four-open
      - {name: any, open: true}
      - {name: any, open: true}
      - {name: any, open: true}
      - {name: any, open: true, min players: 4}
    basis of:
      spaces: &spaces-unknown {basis: stand-in, note: The number of spaces and the followers that they need are not known.}
      details:
        basis: ruling
        note: The follower must suit the space, and may stay in the bag instead.
    effect: Choose a follower in your bag at random and reveal it. You may assign it.
    completion: Gain 1 citizen.
    reminder: The draw is blind. An action that the drawn follower completes can be used this round.
    examples:
      - name: the drawn follower can complete an action
        setup: |
          gain 1 knight
          place 1 scholar on the last action space on the Scriptorium
        answers: [yes, scriptorium]
        check: Ann can use the Scriptorium
      - {name: an empty bag gives nothing, expect: {Ann: {followers on spaces: 0}}}
      - {part: completion, expect: {Ann: {citizens: 1}}}

  court-of-lay-assessors:
    name: Court of Lay Assessors
    min players: 3
    spaces: *four-open
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: >-
          It must be an action or place tile of your own. The round's bans hold, and the Town Hall, Gunpowder Tower and
          Sacristy cannot be chosen.
    effect: Gain 1 coin.
    completion: Perform a card on your board that is when full.
    text: {completion: "Perform one of your actions, even one whose spaces are not filled. Its followers stay."}
    examples:
      - {given: {Ann: {coins: 0}}, expect: {Ann: {coins: 1}}}
      - name: an action keeps its followers, and no citizen comes with it
        setup: |
          place 1 knight on the first action space on the Scriptorium
          place 1 scholar on the last action space on the Scriptorium
        part: completion
        answers: [scriptorium]
        expect: {Ann: {development: 1, followers on spaces: 2, citizens: 0}}
      - name: an empty action will do, but the round's bans hold
        players: 3
        play: crusade
        then:
          - play: court-of-lay-assessors
            part: completion
            answers:
              - options: [farm-house, village, university, monastery, ship, wagon, guildhall, scriptorium]
                answer: monastery
            expect: {Ann: {followers: 5}}

  thanksgiving:
    name: Thanksgiving
    spaces:
      - {need: farmer, reward: grain}
      - {need: boatman, reward: cheese}
      - {need: craftsman, reward: wine}
      - {need: farmer, reward: cheese, min players: 4}
    basis of:
      spaces: &goods-unknown {basis: stand-in, note: "The spaces, their followers and their goods are not known."}
    effect: Collect the good from this card.
    completion: Gain 2 coins.
    examples:
      - name: the good comes from the space, not the supply
        setup: gain 1 craftsman, then remove all wine in the supply
        do: send their neutral craftsman to a deed space on Thanksgiving
        expect: {Ann: {wine: 1}}
      - {name: played alone she picks a free space, answers: [thanksgiving-2], expect: {Ann: {cheese: 1}}}
      - {part: completion, expect: {Ann: {coins: 7}}}

  sheep-farming:
    name: Sheep Farming
    spaces:
      - {need: farmer, reward: wool}
      - {need: trader, reward: brocade}
      - {need: craftsman, reward: wool, min players: 4}
    basis of: {spaces: *goods-unknown}
    effect: Collect the good from this card.
    completion: Gain 2 coins.
    examples:
      - given: {Ann: {coins: 0}}
        setup: |
          gain 1 farmer
          Ben gains 1 trader, then sends their neutral trader to a deed space on Sheep Farming
        do: send their neutral farmer to a deed space on Sheep Farming
        expect: {Ann: {wool: 1, coins: 2}, Ben: {brocade: 1}}
        check: every deed space on Thanksgiving is free

  coinage:
    name: Coinage
    spaces: [craftsman, trader, knight, {need: trader, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Gain 3 coins.
    completion: Gain 3 coins.
    examples:
      - {given: {Ann: {coins: 0}}, expect: {Ann: {coins: 3}}}
      - name: the last two spaces pay 9
        given: {Ann: {coins: 0}}
        setup: |
          place 1 craftsman on the first deed space on Coinage
          gain 1 trader and 1 knight
        do: |
          send their neutral trader to a deed space on Coinage
          send their knight to a deed space on Coinage
        expect: {Ann: {coins: 9}}

  research:
    name: Research
    min players: 3
    spaces: [scholar, scholar, monk, {need: scholar, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Gain 2 development points.
    completion: Gain 3 development points.
    examples:
      - expect: {Ann: {development: 2}}
        then: [{part: completion, expect: {Ann: {development: 5, citizens: 1}}}]

  towing-service:
    name: Towing Service
    spaces: [boatman, boatman, boatman, {need: boatman, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The move is optional. With no waterway at hand, a boatman may still be sent.
    effect: You may travel along a waterway.
    completion: Gain 1 citizen.
    examples:
      - name: one waterway for each boatman, and no roads
        setup: |
          return the goods on the waterways
          place 1 grain on the Blois-Orléans waterway
          place 1 wine on the Blois-Tours waterway
        answers: [{options: [Blois, Briare, no], answer: Blois}]
        then:
          - {part: effect, answers: [Tours], expect: {Ann: {merchant: Tours, grain: 1, wine: 1, coins: 5}}}
      - name: with no waterway the citizen is still earned
        given: {Ann: {merchant: Chartres}}
        then: [{part: completion, expect: {Ann: {merchant: Chartres, citizens: 1}}}]

  architecture:
    name: Architecture
    spaces: [monk, scholar, {need: knight, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Gain 1 citizen.
    completion: Build a trading station.
    reminder: On completion, the Tavern lets you build beside another player's station.
    examples:
      - given: {Ann: {merchant: Tours}}
        expect: {Ann: {citizens: 1}}
        then: [{part: completion, expect: {Ann: {trading stations: 1}}}]
      - name: not in a taken town without the Tavern
        given: {Ann: {merchant: Tours}}
        setup: Ben places 1 trading station in Tours
        part: completion
        expect: {Ann: {trading stations: 0}}
        then:
          - do: acquire the Tavern
          - {part: completion, expect: {Ann: {trading stations: 1}}}

  town-charter:
    name: Town Charter
    spaces: [trader, knight, {need: scholar, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The traders track decides, and its marker does not move. The player picks the tile.
    effect: Acquire an available place tile from the tile stacks.
    completion: Gain 1 citizen.
    reminder: >-
      Stack I is available after one step on the traders track, and stack II after two. Your marker stays where it is.
    examples:
      - expect: {Ann: {place tiles: ""}}
        then: [{part: completion, expect: {Ann: {citizens: 1}}}]
      - name: after one step only stack I
        given: {Ann: {traders track: 1}}
        setup: remove the stack I place tiles in the tile stacks that are not a Hayrick
        expect: {Ann: {place tiles: Hayrick, traders track: 1}}
      - {given: {Ann: {traders track: 2}}, answers: [Cellar], expect: {Ann: {place tiles: Cellar}}}

  navigation:
    name: Navigation
    spaces: [boatman, scholar, {need: craftsman, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Take a gear wheel from Navigation.
    completion: Gain 1 citizen.
    reminder: Place it as you would one from the craftsmen track. Your marker there does not move.
    examples:
      - players: 4
        expect: {Ann: {gear wheels: 1, craftsmen track: 0}}
        check: [Navigation has exactly 2 gear wheels, there are exactly 13 gear wheels in the supply]
        then: [{part: completion, expect: {Ann: {citizens: 1}}}]
