basis: rulebook

special events:
  luxury-condos:
    name: Luxury Condos
    effect: >-
      Hold a secret bid. The sole player with the highest bid chooses a player with the lowest bid who has influence on the
      boards, and replaces a token of that player.
    reminder: >-
      Their own token takes its place. As in any secret bid, everyone first earns {stipend} money. All bids are paid, even if
      the highest bids tie and nothing is replaced.
    examples:
      - given: &ten-each {Ann: {money: 10}, Ben: {money: 10}, Cat: {money: 10}}
        setup: Cat places 2 influence on lane 1
        answers: [5, 2, 0]
        expect: {Ann: {money: 8, defense: 1}, Ben: {money: 11}, Cat: {money: 13, defense: 1}}
      - name: a tie for highest replaces nothing, and bids are still paid
        given: *ten-each
        setup: Cat places 2 influence on lane 1
        answers: [4, 4, 1]
        expect: {Ann: {money: 9, defense: 0}, Ben: {money: 9}, Cat: {money: 12, defense: 2}}
      - name: the winner picks among those tied for lowest
        given: {Ann: {money: 10}, Ben: {money: 10, defense: 1}, Cat: {money: 10, station: 1}}
        answers: [5, 1, 1, {player: Ann, options: [Ben, Cat], answer: Cat}]
        expect: {Ann: {money: 8, station: 1}, Ben: {money: 12, defense: 1}, Cat: {money: 12, station: 0}}
      - name: a lowest bidder without tokens is safe, and nobody takes their place
        given: {Ben: {defense: 1}}
        answers: [5, 2, 0]
        expect: {Ann: {defense: 0}, Ben: {defense: 1}}
      - name: a stack is spared while there is another token
        given: {Cat: {defense: 1}}
        setup: Cat places 2 influence on space 1.1
        answers: [5, 2, 0]
        expect: {Ann: {defense: 1}, Cat: {station: 2, defense: 0}}
      - name: a lone stack goes back whole
        setup: Cat places 2 influence on space 1.1
        answers: [5, 2, 0]
        expect: {Ann: {station: 1}, Cat: {station: 0}}
      - name: a bridge lost this way costs 3
        given: *ten-each
        setup: |
          Cat places 1 influence on space 1.6
          Cat places 1 influence on space 2.1
        answers: [5, 2, 0, space 2.1]
        expect: {Ann: {station: 1}, Cat: {money: 10, bridges: 0}}

  the-big-one:
    name: The Big One
    effect: Hold a secret bid. Each player with the lowest bid withdraws 2 of their influence tokens on the boards.
    reminder: >-
      As in any secret bid, everyone first earns {stipend} money, and all bids are paid. Each bridge bonus lost costs {toll} money.
      Resources and planet tiles are kept, and planet spaces are left empty.
    basis of:
      details:
        basis: ruling
        note: A player with fewer than 2 removes what they have. If all bids are equal, all are lowest.
    examples:
      - name: all who tie for lowest remove 2, from any boards, and a lost bridge costs 3
        given: {Ann: {money: 10, defense: 1}, Ben: {money: 10, defense: 1}, Cat: {money: 10, exploration: 3}}
        setup: |
          Ben places 1 influence on space 1.6
          Ben places 1 influence on space 2.1
        answers: [3, 1, 1, {Ben: space 1.6}, {Ben: lane 1}]
        expect:
          Ann: {money: 10, defense: 1}
          Ben: {money: 9, station: 1, defense: 0}
          Cat: {money: 12, exploration: 1}
      - name: equal bids are all lowest, and one token is all that some can remove
        given: {Ann: {money: 10, defense: 2}, Ben: {money: 10, defense: 1}, Cat: {money: 10}}
        answers: [0, 0, 0]
        expect: {Ann: {money: 13, defense: 0}, Ben: {money: 13, defense: 0}, Cat: {money: 13}}
      - name: a stack is 2 tokens, and the fine stops at 0
        given: {Ann: {money: 0}}
        setup: |
          place 2 influence on space 1.6
          place 1 influence on space 2.1
        answers: [2, 3, 3, space 1.6, space 1.6]
        expect: {Ann: {money: 0, station: 1}}

  highrises:
    name: Highrises
    effect: >-
      Hold a secret bid for a prize. The highest unique bidder stacks a second token on 2 of their single influence tokens on the
      Station board. Everyone else takes back their bid.
    reminder: >-
      As in any secret bid, everyone first earns {stipend} money. Each of the two new tokens counts as one more in its sector, for all purposes.
    basis of:
      details:
        basis: ruling
        note: Even a bid of 0 can win. The winner pays, whether or not the prize is of use.
    examples:
      - name: the highest bid that nobody shares wins
        given: {Ann: {money: 10}, Ben: {money: 10}, Cat: {money: 10, station: 3}, Dan: {money: 10}}
        answers:
          - 6
          - 6
          - 2
          - 1
          - space 1.1
          - {player: Cat, options: [space 1.2, space 1.3], answer: space 1.3}
        expect: {Ann: {money: 13}, Ben: {money: 13}, Cat: {money: 11, station: 5}, Dan: {money: 13}}
      - name: 0 can win, and one token gets one on top
        given: {Ann: {money: 10}, Ben: {money: 10}, Cat: {money: 10, station: 1}}
        answers: [4, 4, 0]
        expect: {Ann: {money: 13}, Ben: {money: 13}, Cat: {money: 13, station: 2}}
      - name: with no unique bid all take theirs back
        given: {Ann: {money: 10, station: 1}, Ben: {money: 10}, Cat: {money: 10}}
        answers: [4, 4, 4]
        expect: {Ann: {money: 13, station: 1}, Ben: {money: 13}, Cat: {money: 13}}
      - name: a winner with no tokens still pays
        given: *ten-each
        answers: [5, 0, 0]
        expect: {Ann: {money: 8, station: 0}}

  ancient-relic:
    name: Ancient Relic
    values: {relic table: 4/10/18/28}
    effect: >-
      Hold a secret bid for a prize. The highest unique bidder gains the relic. Everyone else takes back their bid.
      At the end of the game, whoever has the relic scores their artifact sets at {relic table}.
    reminder: As in any secret bid, everyone first earns {stipend} money. Players without the relic score their sets as usual.
    basis of:
      relic table: {basis: stand-in, note: The relic's scoring table is a picture that the rulebook does not show.}
      details: {basis: ruling, note: "With no unique bid the relic stays, and all bids go back."}
    examples:
      - given: *ten-each
        answers: [7, 7, 3]
        expect: {Ann: {money: 13}, Ben: {money: 13}, Cat: {money: 10, relics: 1}}
      - name: only the holder uses its table, in place of the usual one
        given:
          Ann: {money: 10, red artifacts: 1, blue artifacts: 1}
          Ben: {money: 10, red artifacts: 1, blue artifacts: 1}
          Cat: {money: 10}
        answers: [5, 3, 3]
        expect: {Ann: {money: 8, relics: 1}, Ben: {money: 13}, Cat: {money: 13}}
        then:
          - {finish: true, expect: {Ann: {money: 18}, Ben: {money: 19}}}
      - name: with no unique bid the relic stays, and all bids go back
        given: *ten-each
        answers: [2, 2, 2]
        expect: {Ann: {money: 13, relics: 0}, Ben: {money: 13, relics: 0}, Cat: {money: 13, relics: 0}}

  loan-sharks:
    name: Loan Sharks
    sides: [left, right]
    effect: |
      Each player chooses one:
      - Pay 8 money to place 1 influence on the left side of this card.
      - Earn 8 money and place 1 influence on the right side of this card.
      At the end of the game, each player with influence on the left side of this card earns 20 money.
      At the end of the game, each player with influence on the right side of this card loses 20 money, going below zero if need be.
    reminder: Players choose in turn order.
    basis of:
      details:
        basis: ruling
        note: Paying needs 8 money in hand, and the final loss may take a player below 0.
    examples:
      - given: {Cat: {money: 8}}
        answers: [pay, earn, pay]
        expect: {Ann: {money: 22, station: 0, defense: 0, exploration: 0}, Ben: {money: 38}, Cat: {money: 0}}
        then:
          - {finish: true, expect: {Ann: {money: 42}, Ben: {money: 18}, Cat: {money: 20}}}
      - name: 7 money can only borrow, and the whole 20 is lost
        given: {Ann: {money: 7}, Ben: {money: 10}}
        answers: [{Ben: earn}, {Cat: earn}]
        expect: {Ann: {money: 15}, Ben: {money: 18}}
        then:
          - {finish: true, expect: {Ben: {money: -2}}}

  show-of-power:
    name: Show of Power
    effect: |
      Each player chooses one:
      - Earn 4 money per player with less influence on the Defense board than they have.
      - Earn 4 money per player with less influence on the Exploration board than they have.
    reminder: Players choose in turn order.
    basis of:
      details:
        basis: ruling
        note: Players with no influence on that board count as having fewer.
    examples:
      - given: &uneven
          Ann: {money: 0, defense: 3, exploration: 0}
          Ben: {money: 0, defense: 1, exploration: 4}
          Cat: {money: 0, defense: 1, exploration: 2}
          Dan: {money: 0, defense: 0, exploration: 2}
        answers: [Defense, Defense, Defense, Defense]
        expect: {Ann: {money: 12}, Ben: {money: 4}, Cat: {money: 4}, Dan: {money: 0}}
      - given: *uneven
        answers: [Exploration, Exploration, Exploration, Exploration]
        expect: {Ann: {money: 0}, Ben: {money: 12}, Cat: {money: 4}, Dan: {money: 4}}
      - name: equals do not count
        answers: [Defense, Exploration, Defense]
        expect: {Ann: {money: 30}, Ben: {money: 30}, Cat: {money: 30}}

terms:
  an {influence} is single: it is not stacked

phrases:
  stack a second token on {influence}: place 1 influence on the location of the influence

  replace a token of {player}:
    text: Choose one of their influence tokens on the Station, Defense or Exploration board. Yours takes its place.
    does: |
      choose the player's influence on the boards as the token where it is single or the player has no single influence on the boards
      let the spot be the location of the token
      the player withdraws the token
      if the spot is a Station space:
        the player withdraws an influence on the spot
      establish influence on the spot
    basis: ruling
    note: >-
      A stack can be replaced only if its owner has no other token, and then both tokens go back.
      Bridges are checked again, as after The Big One. Of those tied for lowest, only one with a token can be chosen.
