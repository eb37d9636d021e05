phrases:
  hold a secret bid:
    basis: rulebook
    does: |
      each player gains 3 money
      each player secretly bids money
      each player pays their bid
    examples:
      - name: all earn 3 first, may bid 0, and pay every bid
        given: {Ann: {money: 10}, Ben: {money: 0}, Cat: {money: 4}}
        do: hold a secret bid
        answers: [13, {player: Ben, options: [0, 1, 2, 3], answer: 0}, 2]
        expect: {Ann: {money: 0}, Ben: {money: 3}, Cat: {money: 5}}

  take back their bid:
    basis: rulebook
    does: gain their bid
