format: 2
pack: stall
name: The Stall
players: [2, 3]
modules:
  fair: {name: Fair}
  night: {name: Night}
resources:
  coin: {start: 5}
  gem: {}
pieces:
  wolf: {count: 9}
defaults:
  shortfall: {coins: all they have}
kinds:
  deal:
    fields: {effect: effect, bonus: effect, cost: number, rarity: [common, rare]}
deals:
  toll:
    effect: Each player pays 3 coins. Gain 1 gem.
    bonus: gain 1 wolf
    reminder: Wolves are not coins.
    flavour: Nothing is free.
    cost: 2
    rarity: common
  levy:
    effect: Each player pays 1 coin for every 4 gems they have.
    module: fair
    basis: stand-in
    note: Made up.
  gift:
    effect: Gain 2 gems.
    module: night
    count: 2
  riddle:
    text: Hand [gem] to Dr. Who, e.g. at dawn. Say {this} or [a|b].
print:
  icons: {coin: coins, gem: gem}
  kinds:
    deal: {top left: cost, foot: rarity}
