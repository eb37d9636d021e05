# The pack that generated rules are written for. Its setup is uneven, and differs with the seed,
# so that two different rules are likely to play differently on some table.
format: 2
pack: fair
name: Fair
players: [2, 3, 4]
periods: [round, turn]
modules:
  storms: {name: Storms}
values:
  toll: 5
  purse: {2: 4, 3: 3, 4: 2}
  die: 1/2/3/4/5/6
  spinner: 0/1/2/3
resources:
  coin: {}
  fame: {plural: fame}
markers:
  ship: {is: town, start: Aston}
  tired: {is: flag}
  craving: {is: kind of good}
  tide: {is: number, of: game}
  captain: {is: player, of: game}
  blocked: {is: flag, of: town}
tracks:
  guild:
    to: 10
    spaces:
      3: {effect: gain 1 coin}
      5: {effect: gain 2 fame}
  school: {to: 8}
places:
  deck: {holds: [order], pile: true, seen by: nobody, refills from: archive}
  archive: {holds: [order], pile: true}
  hand: {holds: [order], of: player, seen by: owner}
  bag: {holds: [sailor], of: player, seen by: nobody}
  market: {holds: [good, sailor], capacity: 6}
pieces:
  good:
    fields: {value: number, rare: flag}
    kinds:
      salt: {plural: salt, count: 12, value: 1}
      herring: {count: 12, value: 2}
      pearl: {count: 8, value: 4, rare: true}
  sailor: {count: 12, goes to: bag}
  banner: {each player: 5}
tables:
  towns:
    fields: {fee: number, neighbours: towns, effect: effect}
    holds: [good, banner]
    rows:
      Aston: {fee: 1, neighbours: [Burton], effect: gain 1 salt}
      Burton: {fee: 2, neighbours: [Aston, Compton], effect: gain 1 fame}
      Compton: {fee: 2, neighbours: [Burton, Denton], effect: gain 2 coins}
      Denton: {fee: 3, neighbours: [Compton], effect: lose 1 coin}
parts:
  berth: {fields: {need: kind of good}, holds: [good], capacity: 1}
kinds:
  event: {}
  order:
    starts in: deck
    goes to: hand
    returns to: archive
    fields:
      cost: number
      size: [small, large]
      wants: kinds of good
      berths: berths
      effect: effect
      completion: effect
  charter:
    fields: {power: lasting effect}
terms:
  wealth: your coins plus (2 per good)
  dues: 2
  food: salt or herring
  worth of {good}: (the value of the good) times 2
  a {town} is busy: there is a good in the town
  a {good} fits {berth}: the need of the berth is the kind of the good
phrases:
  hire a {sailor in the supply}: gain the sailor
  study {count} years: advance count on the school track
  bribe {player as briber}: may pay 2 coins to the briber, then succeed
  sail to {town}: |
    require your ship is not the town
    move your ship to the town
  fish: |
    gain 1 herring
    succeed with it
  rest: become not tired
rules:
  privilege: treat the captain's dues as 3
setup:
  purses: |
    each player:
      roll the die as the savings
      gain coins equal to the savings minus 1
      roll the spinner as the standing
      gain fame equal to the standing
      roll the spinner as the cargo
      gain cargo goods at random
      roll the spinner as the deal
      draw deal orders from the deck
      roll the spinner as the rank
      advance rank on the guild track, without rewards
      roll the spinner as the learning
      advance learning on the school track
      roll the spinner as the crew
      gain crew sailors
      roll the spinner as the mood
      become tired if the mood is at least 2
  map: |
    each player:
      choose a town as the home at random
      move their ship to the home
      choose a kind of good as the wish at random
      set their craving to the wish
      repeat 3 times:
        choose a town as the outpost at random
        place 1 banner in the outpost
    repeat 5 times:
      choose a town as the depot at random
      place 1 good in the depot at random
    repeat 2 times:
      choose a town as the ruin at random
      the ruin becomes blocked
  middle: |
    roll the die as the stock
    place stock goods in the market at random
    roll the spinner as the height
    set the tide to the height
    choose a player as the leader at random
    set the captain to the leader
    draw 3 orders from the deck to the archive
figures:
  guild: guild track
  school: school track
defaults:
  ties: share
  rounding: down
  zero places: false
  currency: coins
  shortfall:
    coins: lose 1 fame per missing
    fame: all they have
    goods: all they have
    sailors: all they have
    orders: all they have
game:
  play: |
    repeat 2 times:
      each player may sail to a town
      end the round
  scoring: each player gains 1 fame per good
  score: fame
  winners: players with the highest fame
orders:
  feast:
    count: 4
    cost: 3
    size: large
    wants: [salt, salt]
    berths: [salt, herring]
    effect: gain 1 coin
    completion: gain 2 fame
  errand:
    count: 7
    cost: 1
    size: small
    wants: [herring]
    berths: [pearl]
    effect: gain 1 salt
    completion: gain 3 coins
  voyage:
    count: 7
    cost: 2
    size: large
    wants: [pearl, salt]
    effect: gain 1 fame
    completion: gain 1 pearl
charters:
  monopoly:
    power: |
      after you gain a herring:
        gain 1 fame
