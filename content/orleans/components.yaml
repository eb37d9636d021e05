# What is in the box, and what each player has.
basis: rulebook

resources:
  coin:
    start: 5
    basis of:
      supply:
        basis: ruling
        note: Nobody gains coins while the supply has none. What its 47 coins are worth is not known, so here it never runs out.

pieces:
  good:
    fields: {points: number}
    kinds:
      grain: {plural: grain, count: 24, points: 1}
      cheese: {plural: cheese, count: 21, points: 2}
      wine: {plural: wine, count: 18, points: 3}
      wool: {plural: wool, count: 15, points: 4}
      brocade: {plural: brocade, count: 12, points: 5}

  follower:
    starts in: market   # the personal ones; the neutral ones wait in the supply
    goes to: bag
    fields: {career: track, trades: kinds of follower}
    basis of: {count: {basis: secondary}}
    kinds:
      farmer: {count: {2: 12, 3: 14, 4: 16}, each player: 1, career: farmers, trades: [farmer]}
      boatman: {count: {2: 6, 3: 8, 4: 10}, each player: 1, career: boatmen, trades: [boatman]}
      craftsman: {count: {2: 6, 3: 8, 4: 10}, each player: 1, career: craftsmen, trades: [craftsman]}
      trader: {count: {2: 6, 3: 8, 4: 10}, each player: 1, career: traders, trades: [trader]}
      scholar: {count: {2: 8, 3: 11, 4: 14}, career: scholars, trades: [scholar]}
      knight: {count: {2: 8, 3: 11, 4: 14}, career: knights, trades: [knight]}
      monk:
        count: {2: 8, 3: 11, 4: 14}
        trades: [farmer, boatman, craftsman, trader, scholar, knight, monk]

  trading station: {each player: 10}
  gear wheel: {count: 16, goes to: reserve}
  citizen: {count: 14}

places:
  bag: {of: player, holds: [follower], seen by: owner}
  market: {of: player, holds: [follower], capacity: market size}
  board: {of: player, holds: [action, place tile]}
  reserve: {of: player, holds: [gear wheel]}
  hand: {of: player, holds: [good, follower]}

terms:
  food: grain or cheese or wine
  a {follower} is personal: it is not neutral
  market size: {is: 8, basis: secondary}

figures:
  grain: grain
  cheese: cheese
  wine: wine
  wool: wool
  brocade: brocade
  merchant: merchant
  development: development track
  development status: development status
  citizens: citizens
  trading stations: {is: trading stations, fills: towns}
  place tiles: place tiles on their board
  followers: {is: followers, read only: true}
  followers on market: followers in their market
  followers in bag: followers in their bag
  followers on spaces:
    is: followers on their board
    fills: empty action spaces that are not open
  gear wheels: {is: gear wheels, read only: true}
  gear wheels placed:
    is: gear wheels on their board
    fills: wheelable action spaces
  gear wheels waiting: gear wheels in their reserve
  farmers track: farmers track
  boatmen track: boatmen track
  craftsmen track: craftsmen track
  traders track: traders track
  scholars track: scholars track
  knights track: knights track
  orders: orders
  score: score
