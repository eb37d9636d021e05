basis: rulebook

cards:
  windfall:
    name: Windfall
    count: 4
    effect: gain 2 berries
    examples:
      - given: {Ann: {berries: 1}}
        expect: {Ann: {berries: 3}}

  beg:
    name: Beg
    count: 3
    effect: each other player pays 1 berry to you, or all they have
    examples:
      - given: {Ann: {berries: 0}, Ben: {berries: 5}, Cat: {berries: 0}}
        expect: {Ann: {berries: 1}, Ben: {berries: 4}, Cat: {berries: 0}}

  bargain:
    name: Bargain
    count: 3
    effect: |
      during this turn:
        treat your price as price minus 1
    examples:
      - name: it lasts for one turn
        check: [your price is 2, Ben's price is 3]
        then:
          - {do: end the turn, check: your price is 3}

  swap:
    name: Swap
    count: 3
    effect: |
      choose a trinket in your nest as the castoff
      take 1 trinket from the lawn
      move the castoff to the lawn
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
    effect: |
      choose another player with trinkets as the victim
      unless the victim raises the alarm:
        take 1 trinket from the victim
    examples:
      - given: {Ben: {rings: 1, keys: 1, hand: Windfall}}
        answers: [{player: Ben, options: [no], answer: no}, {Ann: key}]
        expect: {Ann: {keys: 1}, Ben: {rings: 1, keys: 0}}

  squawk:
    name: Squawk
    count: 4
    effect: gain 1 berry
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
    effect: |
      choose another player as the victim
      the victim shows their hand to you
      take 1 card from the victim's hand
    examples:
      - given: {Ann: {cards: 0}, Ben: {hand: "Squawk, Windfall"}}
        answers: [{Ann: windfall}]
        expect: {Ann: {hand: Windfall}, Ben: {hand: Squawk}}

  spring-clean:
    name: Spring Clean
    count: 2
    effect: |
      discard any number of cards in your hand
      gain that many berries
      draw that many cards from the deck
    examples:
      - given: {Ann: {berries: 0, hand: "Squawk, Squawk, Windfall"}}
        answers: [squawk, squawk, no]
        expect: {Ann: {berries: 2, cards: 3}}

  mimic:
    name: Mimic
    count: 2
    effect: play a card in the discard pile that is not Mimic
    examples:
      - given: {Ann: {hand: Windfall}}
        setup: discard all cards in your hand
        expect: {Ann: {berries: 4}}

  berry-bush:
    name: Berry Bush
    count: 2
    effect: |
      move this card to your perch
      during this game:
        after you forage:
          gain 1 berry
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
