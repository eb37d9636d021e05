# In the manner of Dominion: a deck for each player, and a card that plays another twice.
format: 2
pack: deck-builder
players: [2, 3, 4]
periods: [turn]

resources:
  coin: {}

places:
  deck: {of: player, holds: [card], pile: true, seen by: nobody, refills from: discard pile}
  hand: {of: player, holds: [card], seen by: owner}
  discard pile: {of: player, holds: [card], pile: true}
  play area: {of: player, holds: [card]}

kinds:
  card:
    goes to: hand
    returns to: discard pile
    fields: {type: [action, treasure], cost: number, effect: effect}

figures:
  hand: cards in their hand
  deck: number of cards in their deck
  discards: cards in their discard pile

cards:
  penny: {name: Penny, count: 20, type: treasure, cost: 0, effect: gain 1 coin, examples: [expect: {Ann: {coins: 1}}]}
  crown: {name: Crown, count: 20, type: treasure, cost: 3, effect: gain 2 coins, examples: [expect: {Ann: {coins: 2}}]}
  refinery:
    name: Refinery
    count: 10
    type: action
    cost: 4
    effect: |
      choose a card in your hand as the scrap
      remove the scrap
      choose a card in the supply whose cost is at most (the cost of the scrap plus 3)
      move it to your discard pile
    examples:
      - given: {Ann: {hand: Penny}}
        answers: [{options: [penny, crown], answer: crown}]
        expect: {Ann: {hand: "", discards: Crown}}
  archive:
    name: Archive
    count: 10
    type: action
    cost: 4
    effect: draw 2 cards from your deck
    examples:
      - name: only your own discards are shuffled in
        given: {Ann: {discards: "Penny, Crown"}, Ben: {discards: Crown}}
        expect: {Ann: {hand: "Penny, Crown", discards: ""}, Ben: {discards: Crown}}
  encore:
    name: Encore
    count: 10
    type: action
    cost: 4
    effect: |
      choose an action card in your hand
      move it to your play area
      repeat 2 times:
        play it
    examples:
      - given: {Ann: {hand: "Archive, Penny", discards: "Crown, Crown, Crown, Crown"}}
        answers: [{options: [archive], answer: archive}]
        expect: {Ann: {hand: "Penny, Crown, Crown, Crown, Crown"}}
  safe-harbour:
    name: Safe Harbour
    count: 10
    type: action
    cost: 4
    effect: Set aside a card from your hand face down. At the start of your next turn, put it into your hand.
    examples:
      - given: {Ann: {hand: "Penny, Crown"}}
        answers: [crown]
        expect: {Ann: {hand: Penny}}
        then:
          - {do: discard your hand, expect: {Ann: {discards: Penny}}}
          - {do: end the turn, expect: {Ann: {hand: ""}}}
          - {do: Ben ends the turn, expect: {Ann: {hand: Crown}}}
  surveyor:
    name: Surveyor
    count: 10
    type: action
    cost: 4
    effect: Look at the top 2 cards of your deck and put them back in any order. Draw 1 card from your deck.
    examples:
      - setup: |
          put 1 Crown from the supply on your deck
          put 1 Penny from the supply on your deck
        answers: [crown]
        expect: {Ann: {hand: Crown}}
