basis: rulebook

values:
  stipend: 3

phrases:
  hold a secret bid:
    does: |
      each player gains {stipend} money
      each player secretly bids money
      each player pays their bid
    text: >-
      Each player earns {stipend} money, and then secretly bids any amount of their money, even 0. All reveal their bids
      together. Every bid is paid to the bank, unless the tile gives it back.
    reminder: A unique bid is one that nobody else made.
    examples:
      - name: all earn 3 first, may bid 0, and pay every bid
        given: {Ann: {money: 10}, Ben: {money: 0}, Cat: {money: 4}}
        do: hold a secret bid
        answers: [13, {player: Ben, options: [0, 1, 2, 3], answer: 0}, 2]
        expect: {Ann: {money: 0}, Ben: {money: 3}, Cat: {money: 5}}

  take back their bid:
    does: Gain your bid.

  hold a secret bid for a prize:
    does: |
      hold a secret bid
      if there is a player with the highest unique bid:
        announce the player with the highest unique bid and "wins the bid."
      otherwise:
        announce "Nobody wins the bid."
