format: 1
pack: harbour
name: Harbour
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
markers:
  ship: {is: port, start: Bergen}
  tired: {is: flag}
  tide: {is: number, of: game}
  captain: {is: player, of: game}
tracks:
  guild:
    to: 10
    spaces:
      3: {effect: gain 1 coin}
places:
  deck: {holds: [order], pile: true, seen by: nobody}
  hand: {holds: [order], of: player, seen by: owner}
  bag: {holds: [sailor], of: player, seen by: nobody}
  quay: {holds: [good, sailor]}
pieces:
  good:
    fields: {points: number}
    kinds:
      salt: {plural: salt, count: 10, points: 1}
      herring: {count: 10, points: 2}
  sailor: {count: 20}
  flagpole: {each player: 5}
tables:
  ports:
    row: port
    fields: {fee: number}
    holds: [good, flagpole]
    rows:
      Bergen: {fee: 1}
      Riga: {fee: 2}
parts:
  berth: {fields: {need: kind of good}, holds: [good], capacity: 1}
kinds:
  event: {}
  order:
    starts in: deck
    fields:
      size: [small, large]
      berths: berths
      effect: effect
      completion: {is: effect, label: When full}
terms:
  wealth: coins plus 2 per good
  dues: 2
  worth of {good}: points of the good times 2
  a {port} is busy: there is a good in the port
  a {good} fits {berth}: the need of the berth is the kind of the good
phrases:
  hire a {sailor in the supply}: put the sailor in their bag
  suffer for {count}:
    says: give up {count} favours and lose your standing
    does: lose count fame
  bribe {player as briber}: may pay 2 coins to the briber, then succeed
  rest: become not tired
defaults:
  ties: share
  rounding: down
  zero places: false
  currency: coins
  shortfall:
    coins: lose 1 fame per missing
    goods: all they have
orders:
  feast:
    name: Feast
    size: large
    berths: [salt, {need: herring, min players: 3}]
    effect: gain 1 coin
    completion: gain 2 fame
