basis: rulebook

cards:
  windfall:
    name: Windfall
    count: 4
    effect: Gain 2 berries.
    examples:
      - given: {Ann: {berries: 1}}
        expect: {Ann: {berries: 3}}

  beg:
    name: Beg
    count: 3
    effect: Each other player pays you 1 berry (or all they have).
    examples:
      - given: {Ann: {berries: 0}, Ben: {berries: 5}, Cat: {berries: 0}}
        expect: {Ann: {berries: 1}, Ben: {berries: 4}, Cat: {berries: 0}}

  bargain:
    name: Bargain
    count: 3
    effect: This turn, treat your price as your price minus 1.
    examples:
      - name: it lasts for one turn
        check: [your price is 2, Ben's price is 3]
        then:
          - {do: end the turn, check: your price is 3}

  swap:
    name: Swap
    count: 3
    effect: Choose a trinket in your nest. Take a trinket from the lawn, and put the chosen trinket on the lawn.
    examples:
      - given: {Ann: {rings: 2}}
        setup: |
          return all trinkets on the lawn
          draw 1 key from the hedge to the lawn
        expect: {Ann: {rings: 1, keys: 1}}
        check: there is a ring on the lawn

  snatch:
    name: Snatch
    count: 3
    effect: Choose another player with a trinket. Unless they raise the alarm, steal 1 trinket from them.
    examples:
      - given: {Ben: {rings: 1, keys: 1, hand: Windfall}}
        answers: [{player: Ben, options: [no], answer: no}, {Ann: key}]
        expect: {Ann: {keys: 1}, Ben: {rings: 1, keys: 0}}

  squawk:
    name: Squawk
    count: 4
    effect: Gain 1 berry.
    text: Gain 1 berry. Or keep this card, and discard it to stop a Snatch against you.
    examples:
      - expect: {Ann: {berries: 3}}
      - name: it stops a Snatch
        given: {Ben: {keys: 1, hand: Squawk}}
        play: snatch
        answers: [{Ben: squawk}]
        expect: {Ann: {keys: 0}, Ben: {keys: 1, cards: 0}}

  pry:
    name: Pry
    count: 2
    effect: Choose another player. They show their hand to you. Take 1 card from their hand.
    examples:
      - given: {Ann: {cards: 0}, Ben: {hand: "Squawk, Windfall"}}
        answers: [{Ann: windfall}]
        expect: {Ann: {hand: Windfall}, Ben: {hand: Squawk}}

  spring-clean:
    name: Spring Clean
    count: 2
    effect: Discard any number of cards. Gain that many berries and draw that many cards.
    examples:
      - given: {Ann: {berries: 0, hand: "Squawk, Squawk, Windfall"}}
        answers: [squawk, squawk, no]
        expect: {Ann: {berries: 2, cards: 3}}

  mimic:
    name: Mimic
    count: 2
    effect: Play a card in the discard pile other than Mimic.
    examples:
      - given: {Ann: {hand: Windfall}}
        setup: discard all cards in your hand
        expect: {Ann: {berries: 4}}

  berry-bush:
    name: Berry Bush
    count: 2
    effect: Put this card on your perch. From now on, after you forage, gain 1 berry.
    examples:
      - name: a roll of 3 brings 4 berries, and only to its owner
        given: {Ann: {berries: 0}, Ben: {berries: 0}}
        setup: |
          during this game:
            treat the die as 3
        then:
          - {do: each player forages, expect: {Ann: {berries: 4}, Ben: {berries: 3}}}

phrases:
  # Everyone who is robbed is asked, Squawk or not, so the question gives nothing away.
  raise the alarm:
    does: may discard a Squawk in their hand, then succeed
    says: discard a Squawk
