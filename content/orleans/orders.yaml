module: orders
basis: rulebook

kinds:
  order:
    starts in: order pile
    goes to: fulfilled orders
    fields: {destination: town, delivery: kinds of good, points: number}

places:
  order pile: {holds: [order], pile: true, seen by: nobody}
  order display: {holds: [order]}
  fulfilled orders: {of: player, holds: [order]}

values:
  display size: 5

setup:
  orders:
    name: Orders
    does: Draw {display size} orders from the order pile to the order display.
    reminder: The pile is shuffled and face down, and the display lies face up beside the board.
    examples:
      - players: 2
        check: [the order display has exactly 5 orders, the order pile has exactly 18 orders]
      - players: 4
        check: the order display has exactly 5 orders

rules:
  fulfilling-orders:
    name: Fulfilling an order
    says: After any of your actions, you may fulfil an order in the display.
    does: |
      after a player uses a card:
        they may fulfil an order in the order display
    basis: ruling
    note: Any action opens the chance, but a move made by an event does not. An empty pile shrinks the display.
    examples:
      - name: after any action; the goods leave the game, and she passes
        given: {Ann: {merchant: Tours, cheese: 1, wine: 2, brocade: 1}}
        setup: &tours-on-display |
          move the orders in the order display to the order pile
          move the Order for Tours to the order display
          move 4 orders from the order pile to the order display at random
          place 1 knight on the first action space on the Scriptorium
          place 1 scholar on the last action space on the Scriptorium
          remove all brocade in the supply
        do: use the Scriptorium
        answers: [Tours]
        expect: {Ann: {cheese: 0, wine: 1, brocade: 0, orders: Order for Tours, coins: 5, score: 25}}
        check: [Ann is finished, the order display has exactly 5 orders, there is no brocade in the supply]
      - name: it may be declined
        given: {Ann: {merchant: Tours, cheese: 1, wine: 1, brocade: 1}}
        setup: *tours-on-display
        do: use the Scriptorium
        answers: [no]
        check: Ann is not finished
      - name: with too few goods there is no offer
        given: {Ann: {merchant: Tours, cheese: 1, wine: 1}}
        setup: *tours-on-display
        do: use the Scriptorium
        expect: {Ann: {cheese: 1, orders: ""}}
      - name: orders score their points at the end, and those on display nothing
        given: {Ann: {orders: [Order for Vierzon, Order for Briare]}}
        finish: true
        expect: {Ann: {coins: 5, score: 24}, Ben: {score: 5}}

phrases:
  fulfil {order}:
    does: |
      require the destination of the order is their merchant's town and they can pay the delivery of the order
      remove the delivery of the order
      take the order
      draw 1 order from the order pile to the order display
      pass
    text: >-
      Your merchant must be in its town. Pay its goods, which leave the game, take the card and turn up another.
      Then you must pass.
    reminder: Its points are added at the end of the game.
    examples:
      - name: an empty pile shrinks the display
        given: {Ann: {cheese: 1, wine: 1}}
        setup: |
          move the Order for Orléans to the order display
          remove the orders in the order pile
          remove the first (orders in the order display except the Order for Orléans) if the order display has 6 orders
        do: fulfil the Order for Orléans
        check: the order display has exactly 4 orders
