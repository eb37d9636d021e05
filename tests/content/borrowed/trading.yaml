# In the manner of Catan: name a good and take it all, or haggle for it.
format: 2
pack: trading
players: [3, 4]

pieces:
  good:
    count: 19
    goes to: store
    kinds: {clay: {plural: clay}, flax: {plural: flax}, ore: {plural: ore}}

places:
  store: {of: player, holds: [good], seen by: owner}

figures: {clay: clay, flax: flax, ore: ore}

kinds:
  card: {}

cards:
  corner:
    name: Corner the Market
    effect: |
      choose a kind of good as the prize
      each other player gives all their goods whose kind is the prize to you
    examples:
      - given: {Ben: {ore: 2, flax: 1}, Cat: {ore: 1}}
        answers: [ore]
        expect: {Ann: {ore: 3}, Ben: {ore: 0, flax: 1}, Cat: {ore: 0}}
  haggle:
    name: Haggle
    effect: Offer any number of goods to each other player in exchange for any number of goods.
    examples:
      - name: the first to accept gets the offer
        given: {Ann: {clay: 2}, Ben: {ore: 1}, Cat: {ore: 1}, Dan: {ore: 1}}
        answers: [clay, clay, ore, {Ben: no}, {Cat: yes}]
        expect: {Ann: {clay: 0, ore: 1}, Ben: {ore: 1}, Cat: {clay: 2, ore: 0}, Dan: {ore: 1}}
      - name: an offer that all refuse costs nothing, and a player with none is asked all the same
        given: {Ann: {clay: 1}, Ben: {ore: 1}, Cat: {flax: 1}}
        answers: [clay, ore, {Ben: no}, {player: Cat, options: [no], answer: no}]
        expect: {Ann: {clay: 1, ore: 0}}
