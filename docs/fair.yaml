# The pack in which the sentences of language.md are written.
format: 2
pack: fair
name: Village Fair
players: [2, 3, 4]
periods: [round, turn]
modules:
  storms: {name: Storms}
values: {toll: 3, die: 1/2/3/4/5/6}
resources:
  coin: {start: 5}
  point: {}
  food: {plural: food}
pieces:
  good:
    count: 30
    kinds: {wood: {plural: wood}, stone: {plural: stone}, wool: {plural: wool}}
  worker: {each player: 8}
tracks:
  fame: {to: 20}
markers:
  cart: {is: town, start: Ashby}
  tired: {is: flag}
tables:
  towns:
    fields: {fee: number}
    holds: [good, worker]
    rows: {Ashby: {fee: 1}, Brill: {fee: 2}}
kinds:
  card:
    starts in: deck
    goes to: hand
    returns to: discard pile
    fields:
      cost: number
      type: [action, building, treasure]
      effect: effect
  event: {}
places:
  deck: {holds: [card], pile: true, seen by: nobody, refills from: discard pile}
  discard pile: {holds: [card], pile: true}
  hand: {of: player, holds: [card], seen by: owner}
  tableau: {of: player, holds: [card]}
terms:
  rent: 2
  wealth: coins plus 2 per good
  worth of {card}: the cost of the card times 2
  a {town} is busy: there is a worker in the town
phrases:
  rest: Become not tired.
  feast for {count}: Lose count food and gain count points.
  travel to {town}: Move your cart to the town.
  bribe {player as briber}: You may pay 2 coins to the briber, then succeed.
defaults:
  ties: get the full prize
  rounding: down
  zero places: false
  currency: coins
  shortfall: {coins: all they have, points: all they have, food: all they have, goods: all they have}
  spellings: {coin: [gold]}
figures:
  wood: wood
  stone: stone
  wool: wool
  fame: fame track
  cart: cart
  tired: tired
  hand: cards in their hand
  tableau: cards in their tableau
  discards: cards in the discard pile
cards:
  copper: {name: Copper, count: 8, cost: 1, type: treasure, effect: Gain 1 coin.}
  errand: {name: Errand, count: 6, cost: 2, type: action, effect: Gain 1 wood.}
  mill: {name: Mill, count: 6, cost: 3, type: building, effect: Gain 1 food.}
  gem: {name: Gem, count: 4, cost: 5, type: treasure, effect: Gain 3 coins.}
  tower: {name: Tower, count: 4, cost: 6, type: building, effect: Gain 2 points.}
