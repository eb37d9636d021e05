module: events
basis: rulebook

events:
  indulgence:
    name: Indulgence
    pile: A
    harmless: true
    effect: Each player may pay 2 coins to gain a follower other than a monk.
    reminder: It goes into the bag, and no track marker moves.
    basis of:
      details:
        basis: ruling
        note: The follower must be in the supply, and the price in hand.
    examples:
      - answers: [yes, {options: [farmer, boatman, craftsman, trader, scholar, knight], answer: knight}, no]
        expect:
          Ann: {coins: 3, followers: 5, followers in bag: 1, knights track: 0}
          Ben: {coins: 5, followers: 4}
      - name: no offer without the price, and the last knight goes to the earlier player
        given: {Cat: {coins: 1}}
        setup: remove 10 knights from the supply
        answers: [yes, knight, yes, {options: [farmer, boatman, craftsman, trader, scholar], answer: farmer}]
        expect: {Cat: {coins: 1, followers: 4}}

  training:
    name: Training
    pile: A
    harmless: true
    effect: Each player may pay 2 coins to train on a follower track and mount gear wheels.
    reminder: No follower comes with the step.
    basis: ruling
    note: One step, on a follower track that is not finished. A gear wheel may be placed at once.
    examples:
      - name: the bonus but no follower, even with none in the supply
        given: {Ann: {coins: 2, boatmen track: 5}, Ben: {coins: 1}}
        setup: remove all scholars in the supply
        answers: [yes, {options: [farmers, craftsmen, traders, scholars, knights], answer: scholars}]
        expect: {Ann: {coins: 0, development: 2, followers: 4, scholars track: 1}, Ben: {coins: 1}}

  harvest-a:
    name: Harvest
    pile: A
    effect: Each player pays either 1 food or 5 coins.
    basis of:
      details:
        basis: ruling
        note: A player who has food but cannot pay 5 coins must hand over food.
    examples:
      - given: {Ann: {cheese: 1, coins: 6}, Ben: {cheese: 1, coins: 6}}
        answers: [food, coins]
        expect: {Ann: {cheese: 0, coins: 6}, Ben: {cheese: 1, coins: 1}}
      - name: wool is no food, and food must go before torture
        given: {Ann: {wool: 2, coins: 2}, Ben: {grain: 1, coins: 4}}
        answers: [good, good]
        expect: {Ann: {coins: 0, wool: 0}, Ben: {grain: 0, coins: 4}}
        check: there are exactly 9 trading stations in Ann's supply

  bon-voyage:
    name: Bon Voyage
    pile: A
    harmless: true
    effect: Each player may pay 2 coins to travel along a road or waterway.
    reminder: One player after another, from the start player.
    examples:
      - name: in turn order, so only the first finds the good
        given: {Ann: {coins: 2}, Ben: {coins: 2}, Cat: {coins: 1}}
        setup: |
          return the goods on the Blois-Orléans waterway
          place 1 wool on the Blois-Orléans waterway
        answers: [yes, Blois, yes, Blois]
        expect:
          Ann: {coins: 0, wool: 1, merchant: Blois}
          Ben: {coins: 0, wool: 0, merchant: Blois}
          Cat: {coins: 1, merchant: Orléans}

  conference:
    name: Conference
    pile: A
    timing: whole round
    effect: No scholars may be hired this round.
    basis of:
      details:
        basis: ruling
        note: The whole hire is barred, track step included, and the followers on the action stay.
    examples:
      - name: the action is barred for this round only, and its followers stay
        setup: |
          move their farmer to the first action space on the University
          move their craftsman to the first empty action space on the University
          move their trader to the last action space on the University
        then:
          - {do: use the University, expect: {Ann: {followers: 4, followers on spaces: 3, scholars track: 0}}}
          - do: end the round, then use the University
            expect: {Ann: {followers: 5, scholars track: 1}}

  crusade:
    name: Crusade
    pile: A
    timing: whole round
    effect: No knights may be hired this round.
    basis of:
      details:
        basis: ruling
        note: The whole hire is barred, also for the Court of Lay Assessors. A step without a hire is allowed.
    examples:
      - then:
          - {play: castle, expect: {Ann: {followers: 4}}}
          - {play: university, expect: {Ann: {followers: 5}}}
        check: Ann cannot perform the Castle

  strike:
    name: Strike
    pile: A
    timing: whole round
    effect: No craftsmen may be hired this round.
    basis of:
      details:
        basis: ruling
        note: Only that hire is barred, so the Village still hires boatmen and traders.
    examples:
      - name: the Village's other hires remain, and so do gear wheels
        then:
          - {play: village, answers: [{options: [boatman, trader], answer: boatman}]}
          - {play: navigation, expect: {Ann: {gear wheels: 1}}}

  tax-a:
    name: Tax
    pile: A
    effect: Each player pays 3 coins.
    examples:
      - given: {Ann: {coins: 5}, Ben: {coins: 3}, Cat: {coins: 1, grain: 3}}
        answers: [{Cat: good}, {Cat: good}]
        expect: {Ann: {coins: 2}, Ben: {coins: 0}, Cat: {coins: 0, grain: 1}}
      - name: it shows in phase 1, but is paid in phase 6
        given: {Ann: {coins: 1}}
        setup: move tax-a to the hour glass stack
        do: turn the hour glass
        expect: {Ann: {coins: 1}}
        then:
          - {do: "gain 4 coins, then meet the event", expect: {Ann: {coins: 2}}}
