# A pack with every kind of declaration, for the tests of the language.
format: 1
pack: port
name: Port
players: [2, 3, 4]
periods: [round, turn]
modules:
  storms: {name: Storms}
values:
  toll: 3
  purse: {2: 12, 3: 10, 4: 8}
  die: 1/2/3/4/5/6
resources:
  coin: {start: 5}
  fame: {plural: fame}
  secret: {seen by: owner, limit: 9}
markers:
  ship: {is: town, start: Bergen}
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
  school: {to: 4}
places:
  deck: {holds: [order], pile: true, seen by: nobody, refills from: archive}
  archive: {holds: [order], pile: true}
  hand: {holds: [order], of: player, seen by: owner}
  bag: {holds: [sailor], of: player, seen by: nobody}
  yard: {holds: [sailor, order], of: player, capacity: 3}
  quay: {holds: [good, sailor, event], capacity: 4}
pieces:
  good:
    fields: {points: number}
    kinds:
      salt: {plural: salt, count: 10, points: 1}
      herring: {count: 10, points: 2}
      amber: {plural: amber, count: 2, points: 5}
  sailor: {count: 20, goes to: bag}
  banner: {each player: 5}
tables:
  regions:
    rows: {North: {}, East: {}}
  towns:
    fields: {fee: number, neighbours: towns, effect: effect}
    holds: [good, banner]
    rows:
      Bergen: {fee: 1, neighbours: [Riga], in: North, effect: gain 1 salt}
      Riga: {fee: 2, neighbours: [Bergen, Århus], in: East}
      Århus: {fee: 2, neighbours: [Riga], in: North}
parts:
  berth: {fields: {need: kind of good}, holds: [good], capacity: 1}
kinds:
  event: {}
  order:
    starts in: deck
    goes to: hand
    returns to: archive
    fields:
      size: [small, large]
      urgent: flag
      prizes: numbers
      motto: text
      wants: kinds of good
      berths: berths
      effect: effect
      completion: {is: effect, label: When full}
  charter:
    fields: {power: lasting effect}
terms:
  wealth: coins plus 2 per good
  dues: 2
  food: salt or herring
  worth of {good}: points of the good times 2
  a {town} is busy: there is a good in the town
  a {good} fits {berth}: the need of the berth is the kind of the good
phrases:
  hire a {sailor in the supply}: gain the sailor
  suffer for {count}: lose count fame
  study {count} years: advance count on the school track
  bribe {player as briber}: may pay 2 coins to the briber, then succeed
  sail to {town}: |
    require their ship is not the town
    move their ship to the town
  fish: |
    gain 1 herring
    succeed with it
  rest: become not tired
rules:
  storm-damage:
    module: storms
    does: |
      after a player sails to a town:
        they lose 1 coin
setup:
  mix: shuffle the deck
figures:
  salt: salt
  herrings: herrings
  amber: amber
  sailors: sailors in their bag
  hand: orders in their hand
  ship: ship
  tired: tired
  guild: guild track
  school: school track
  Bergen: banners in Bergen
  Riga: banners in Riga
  wealth: wealth
defaults:
  ties: share
  rounding: down
  zero places: false
  currency: coins
  shortfall:
    coins: lose 1 fame per missing
    fame: all they have
    secrets: all they have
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
    size: large
    prizes: 3/1
    wants: [salt, salt]
    berths: [salt, {need: herring, min players: 3}]
    effect: gain 1 coin
    completion: gain 2 fame
  errand:
    count: 3
    size: small
    urgent: true
    motto: Be quick
    effect: |
      require they have 1 salt
      gain 2 coins
charters:
  monopoly:
    power: |
      after you gain a herring:
        gain 1 fame
