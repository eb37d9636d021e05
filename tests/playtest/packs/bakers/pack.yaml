# Small enough to work out by hand. Each player is dealt a perk and takes three turns.
format: 1
pack: bakers
name: Bakers
players: [2, 3]
periods: [round]

modules:
  feast: {name: Feast}

resources:
  coin: {start: 2}
  point: {}

markers:
  round: {is: number, of: game}

values:
  die: 1/2/3/4/5/6

defaults:
  currency: coins
  shortfall: {coins: all they have}

places:
  deck: {holds: [perk], pile: true, seen by: nobody}

kinds:
  perk: {starts in: deck}
  chore: {}

perks:
  apron: {name: Apron, effect: gain 1 coin}
  bowl: {name: Bowl, effect: gain 1 coin}
  cap: {name: Cap, effect: gain 1 coin}
  ladle: {name: Ladle, effect: gain 1 coin}
  oven: {name: Oven, effect: gain 1 coin, basis: stand-in, note: Made up for the tests.}
  sieve: {name: Sieve, effect: gain 1 coin}
  cake: {name: Cake, module: feast, effect: gain 1 coin}

chores:
  tip:
    name: Tip
    effect: |
      each other player gives 1 coin to you
  audit:
    name: Audit
    effect: each player pays 1 coin

phrases:
  take a turn: |
    choose:
      - "Bake":
          roll the die
          gain it points
      - "Nap": do nothing
      - "Buy the shop": pay 90 coins, then gain 50 points

game:
  play: |
    each player:
      draw 1 perk from the deck
      play it
    play Tip
    repeat 3 times:
      set the round to round plus 1
      each player takes a turn
  score: points
  winners: players with the highest points
