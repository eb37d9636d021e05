module: events
basis: rulebook

values:
  catches:
    is: 2/3/4/5/5
    basis: ruling
    note: The boatmen track's last space shows no coins, so it pays as the one before. Its start pays nothing.

events:
  trip:
    name: Trip
    pile: B
    effect: Each player whose merchant is in Orléans pays 4 coins.
    examples:
      - given: {Ann: {coins: 6}, Ben: {coins: 6, merchant: Tours}, Cat: {coins: 1, grain: 4}}
        answers: [good, good, good]
        expect: {Ann: {coins: 2}, Ben: {coins: 6}, Cat: {coins: 0, grain: 1}}
      - given: {Ann: {merchant: Tours}, Ben: {merchant: Tours}}
        expect: {Ann: {coins: 5}, Ben: {coins: 5}}

  income:
    name: Income
    pile: B
    harmless: true
    effect: Each player gains 2 coins per development status.
    examples:
      - given: {Ann: {coins: 1, development: 9}, Ben: {coins: 0, development: 2}}
        expect: {Ann: {coins: 7}, Ben: {coins: 2}}

  harvest-b:
    name: Harvest
    pile: B
    effect: Each player pays either 1 food or 5 coins.
    basis of:
      details:
        basis: ruling
        note: A player who has food but cannot pay 5 coins must hand over food.
    examples:
      - given: {Ann: {grain: 1, wine: 1}}
        answers: [food, wine]
        expect: {Ann: {grain: 1, wine: 0, coins: 5}, Ben: {coins: 0}}

  fishing-grounds:
    name: Fishing Grounds
    pile: B
    harmless: true
    effect: each player gains coins equal to the catches at their boatmen track
    examples:
      - given: {Ann: {coins: 2, boatmen track: 3}}
        expect: {Ann: {coins: 6, boatmen track: 3}, Ben: {coins: 5}}

  retraining:
    name: Retraining
    pile: B
    effect: |
      Each player chooses one:
      - Pay 1 good to gain development points equal to its points.
      - Pay 3 coins.
    basis of:
      details:
        basis: ruling
        note: It is compulsory, and a player who has a good but cannot pay 3 coins must spend the good.
    examples:
      - given: {Ann: {wool: 1}, Ben: {wool: 1}}
        answers: [good, coins]
        expect: {Ann: {wool: 0, development: 4, coins: 5, citizens: 1}, Ben: {wool: 1, development: 0, coins: 2}}
      - name: with no good it comes to torture; with a good and few coins, the good must go
        given: {Ann: {coins: 1}, Ben: {coins: 2, wine: 1, development: 29}}
        expect: {Ann: {coins: 0}, Ben: {coins: 2, wine: 0, development: 30}}
        check: there are exactly 8 trading stations in Ann's supply

  wedding:
    name: Wedding
    pile: B
    harmless: true
    effect: Each player draws 2 followers from their bag onto their market.
    basis of:
      details:
        basis: ruling
        note: The draw is blind, and takes only as many as the bag and the market allow.
    examples:
      - given: {Ann: {followers in bag: 5, followers on market: 1}}
        expect: {Ann: {followers in bag: 3, followers on market: 3, followers: 6}}
      - name: only as many as the bag and the market allow
        given: {Ann: {followers in bag: 1}, Ben: {followers in bag: 3, followers on market: 7}}
        expect: {Ann: {followers on market: 5}, Ben: {followers on market: 8, followers in bag: 2}}

  sabotage:
    name: Sabotage
    pile: B
    timing: whole round
    effect: This round, nobody may perform a place tile or action that has a gear wheel.
    basis of:
      details:
        basis: ruling
        note: The whole action is barred, also for the Court of Lay Assessors.
    examples:
      - given: {Ann: {gear wheels placed: 1}}
        check: [Ann cannot perform the Farm House, Ann can perform the Village]
        expect: {Ann: {gear wheels: 1}}
        then:
          - {do: end the round, check: Ann can perform the Farm House}

  tax-b:
    name: Tax
    pile: B
    effect: Each player pays 3 coins.
    examples:
      - given: {Ann: {coins: 3}, Ben: {coins: 0, grain: 4}}
        answers: [good, good, good]
        expect: {Ann: {coins: 0}, Ben: {coins: 0, grain: 1}}
      - name: both Tax tiles in one game
        given: {Ann: {coins: 7}, Ben: {coins: 7}}
        expect: {Ann: {coins: 4}}
        then: [{play: tax-a, expect: {Ann: {coins: 1}}}]
