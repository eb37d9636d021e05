module: events
basis: rulebook

terms:
  followers in play:
    says: the followers on your board, market and place tiles
    is: followers except followers in their bag

phrases:
  hand over goods worth {count} points:
    says: hand over {count} points in goods, with no change, and suffer torture of 1 thing for each point missing
    does: |
      require count is at least 1
      pay 1 good to:
        hand over goods worth (count minus its points) points
      otherwise:
        suffer torture for count
    basis: ruling
    note: Goods go before any torture, back to the supply. Stop as soon as they are worth enough.

events:
  dues:
    name: Dues
    pile: D
    effect: Each player hands over goods worth 5 points.
    examples:
      - given: {Ann: {brocade: 1}, Ben: {grain: 1, cheese: 1, coins: 10}, Cat: {wool: 1, wine: 1}}
        answers: [{Ben: grain}, {Cat: wool}]
        expect: {Ann: {brocade: 0}, Ben: {grain: 0, cheese: 0, coins: 10}, Cat: {wool: 0, wine: 0}}
        check: there are exactly 8 trading stations in Ben's supply
      - name: picking stops on reaching 5
        given: {Ann: {brocade: 1, grain: 1}, Ben: {brocade: 1}}
        answers: [brocade]
        expect: {Ann: {grain: 1}}

  peasant-uprising:
    name: Peasant Uprising
    pile: D
    timing: whole round
    effect: |
      during this planning:
        treat the roles of farmers as kinds of follower except monk
      at round end:
        each player moves their farmers on (action spaces that are not open whose need is not a farmer) to their bag
    text: >-
      While planning, a farmer can fill any action space but a monk's. In the event phase,
      each farmer left on a space meant for another follower goes into its owner's bag.
    basis of:
      details:
        basis: ruling
        note: Farmers stand in only while planning, so not for Alchemy or on the deeds board.
    examples:
      - given: {Ann: {followers on market: 5, place tiles: Brewery}}
        check: the roles of Ann's farmers do not include a monk
        then:
          - {do: assign their first farmer in their market, answers: [scriptorium-1]}
          - {do: assign their first farmer in their market, answers: [castle-1]}
          - {do: end the planning, check: the roles of Ann's farmers do not include a knight}
          - {do: end the round, expect: {Ann: {followers in bag: 1, followers on spaces: 1, followers: 5}}}

  technology-tax:
    name: Technology Tax
    pile: D
    effect: Each player pays 1 coin for each gear wheel on their action spaces.
    basis of:
      details:
        basis: ruling
        note: Wheels on place tiles count, and waiting ones do not. The bill is fixed before any torture.
    examples:
      - name: only placed wheels count, and the bill is fixed before any torture
        given: {Ann: {gear wheels placed: 3, coins: 2}, Ben: {gear wheels waiting: 1}}
        answers: [gear wheel, village]
        expect: {Ann: {coins: 0, gear wheels: 2}, Ben: {coins: 5}}

  summoning:
    name: Summoning
    pile: D
    effect: Each player whose merchant is not in Orléans either moves their merchant to Orléans or pays 5 coins.
    reminder: The merchant takes no goods on the way.
    basis of:
      details:
        basis: ruling
        note: A merchant already in Orléans owes nothing, and staying away takes the full 5 coins.
    examples:
      - given:
          Ann: {merchant: Tours, coins: 7}
          Ben: {merchant: Tours, coins: 7}
          Cat: {merchant: Tours, coins: 4}
          Dan: {coins: 7}
        answers: [move, pay]
        expect:
          Ann: {merchant: Orléans, coins: 7, score: 7}
          Ben: {merchant: Tours, coins: 2}
          Cat: {merchant: Orléans, coins: 4}
          Dan: {coins: 7}

  harvest-d:
    name: Harvest
    pile: D
    effect: Each player pays 2 food. They pay 5 coins for each one missing.
    reminder: No food can be held back.
    basis of:
      details:
        basis: ruling
        note: Food in hand goes first, so none can be held back.
    examples:
      - given: {Ann: {grain: 2}, Ben: {grain: 1, coins: 7}, Cat: {coins: 7, wool: 4}}
        answers: [good, good, good]
        expect: {Ann: {grain: 0, coins: 5}, Ben: {grain: 0, coins: 2}, Cat: {coins: 0, wool: 1}}
      - name: with more food she picks which
        given: {Ann: {grain: 1, cheese: 1, wine: 1}, Ben: {grain: 2}}
        answers: [wine, grain]
        expect: {Ann: {grain: 0, cheese: 1, wine: 0}}
      - name: the Sacristy spares its owner both
        given: {Ann: {place tiles: Sacristy, grain: 1}, Ben: {grain: 1}}
        setup: |
          place 1 monk on the Sacristy
          move harvest-d to the current event
        do: meet the event
        answers: [monk]
        expect: {Ann: {grain: 1, coins: 5}, Ben: {grain: 0, coins: 0}}

  famine:
    name: Famine
    pile: D
    effect: Each player returns 3 neutral followers of their choice to the supply.
    reminder: From their board or their bag. Personal followers stay.
    basis of:
      details:
        basis: ruling
        note: A player with fewer than 3 returns them all, and no track marker moves.
    examples:
      - name: from board and bag in any mix; with fewer, all of them and no torture
        given: {Ann: {followers in bag: 3, followers on market: 6, farmers track: 2}, Ben: {followers in bag: 1}}
        answers: [market, bag, bag]
        expect: {Ann: {followers: 6, followers in bag: 1, farmers track: 2}, Ben: {followers: 4, coins: 5}}
        check: there are exactly 10 farmers in the supply

  capitation-tax:
    name: Capitation Tax
    pile: D
    effect: Each player pays 2 coins per follower in play.
    reminder: Count the board, the market and place tiles, but not the bag.
    basis of:
      details:
        basis: ruling
        note: Personal followers count. The bag and gear wheels do not.
    examples:
      - name: market, board and place tiles count; the bag and gear wheels do not
        given:
          Ann: {coins: 10, place tiles: Hayrick, followers in bag: 5, gear wheels placed: 1}
          Ben: {coins: 5, grain: 4}
        setup: |
          move their farmer in their market to the Hayrick
          move their trader to the last action space on the Castle
        answers: [good, good, good]
        expect: {Ann: {coins: 2}, Ben: {coins: 0, grain: 1}}

  tithe:
    name: Tithe
    pile: D
    effect: Each player pays 1 coin for every 10 coins they have.
    basis of:
      details:
        basis: ruling
        note: Only whole groups of 10 count.
    examples:
      - given: {Ann: {coins: 9}, Ben: {coins: 10}, Cat: {coins: 20}, Dan: {coins: 29}}
        expect: {Ann: {coins: 9}, Ben: {coins: 9}, Cat: {coins: 18}, Dan: {coins: 27}}
