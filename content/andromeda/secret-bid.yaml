basis: rulebook

values:
  stipend: 3

terms:
  winning bidder:
    is: the player with the highest unique bid
    says: the highest unique bidder, who made the highest of the bids that nobody else made

phrases:
  hold a secret bid:
    says: hold a secret bid, for which each player first gains {stipend} money
    reminder: All reveal their bids together, and 0 is a bid. A bid goes to the bank unless the tile gives it back.
    does: |
      each player gains {stipend} money
      each player secretly bids money
      each player pays their bid
    text: Each player gains {stipend} money, and secretly bids any amount of their money.
    examples:
      - name: all earn 3 first, may bid 0, and pay every bid
        given: {Ann: {money: 10}, Ben: {money: 0}, Cat: {money: 4}}
        do: hold a secret bid
        answers: [13, {player: Ben, options: [0, 1, 2, 3], answer: 0}, 2]
        expect: {Ann: {money: 0}, Ben: {money: 3}, Cat: {money: 5}}

  take back their bid:
    does: gain their bid
