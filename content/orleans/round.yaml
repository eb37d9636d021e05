# The seven phases of a round, and the end of the game.
basis: rulebook

game:
  play: |
    if the exclusion module is in use:
      each player excludes place tiles
    repeat until the hour glass stack is empty:
      the start player leads a round
  scoring: The player with the most trading stations gains 1 citizen. If there is a tie, nobody does.
  score: score
  winners: players with the highest score then development track

setup:
  start-player:
    name: Start player
    does: set the start player to you
    reminder: >-
      Those four followers are personal, and you never lose them. All others are neutral, and wait in the supply.
    says: >-
      The youngest player is the start player. Each takes a board of actions, and puts their four followers on its
      market. All merchants start in Orléans, and all markers on space 0 of their tracks.

markers:
  round: {of: game}
  start player: {is: player, of: game}
  finished: {is: flag, seen by: nobody}
  sheltered: {is: flag}

terms:
  score:
    is: |
      coins plus total points of their goods plus total points of their orders
      plus (trading stations plus citizens) times development status
    examples:
      - given:
          Ann: {coins: 23, grain: 2, wine: 1, brocade: 2, trading stations: 5, citizens: 3, development: 15}
        expect: {Ann: {score: 70}}
      - name: 5 trading stations and 2 citizens at status 4 are worth 28
        given: {Ann: {coins: 0, trading stations: 5, citizens: 2, development: 15}}
        expect: {Ann: {development status: 4, score: 28}}
      - name: the one with the most trading stations takes the last citizen
        given: {Ann: {trading stations: 2}, Ben: {trading stations: 1}}
        finish: true
        expect: {Ann: {citizens: 1}, Ben: {citizens: 0}}
      - name: on a tie nobody does
        given: {Ann: {trading stations: 1}, Ben: {trading stations: 1}}
        finish: true
        expect: {Ann: {citizens: 0}, Ben: {citizens: 0}}

phrases:
  lead a round:
    says: open a new round
    does: |
      begin the round
      set the round to round plus 1
      turn the hour glass
      hold a census
      each player draws new followers
      plan the round
      take actions
      meet the event
      end the round
      change the start player

  turn the hour glass:
    does: |
      remove the events in the current event
      draw 1 event from the hour glass stack to the current event
      unless it is phase 6:
        resolve it
    text: >-
      Turn over the top hour glass tile, which is this round's event. Most wait for the event phase, and the
      others say when they apply.

  hold a census:
    does: |
      The player furthest ahead on the farmers track gains 1 coin. If there is a tie, nobody does.
      If there are at least 3 players, the player furthest behind on the farmers track pays 1 coin. If there is a tie, nobody does.
    examples:
      - given: {Ann: {farmers track: 2}, Ben: {farmers track: 1}, Cat: {farmers track: 0}}
        do: hold a census
        expect: {Ann: {coins: 6}, Ben: {coins: 5}, Cat: {coins: 4}}
      - name: a tie cancels only its own end
        given: {Ann: {farmers track: 1}, Ben: {farmers track: 1}, Cat: {farmers track: 0}}
        do: hold a census
        expect: {Ann: {coins: 5}, Ben: {coins: 5}, Cat: {coins: 4}}
      - name: with two players nobody pays
        given: {Ann: {farmers track: 1}}
        do: hold a census
        expect: {Ann: {coins: 6}, Ben: {coins: 5}}

  draw new followers:
    does: |
      move up to {draw limit} followers from their board to their market
      draw up to {draw limit minus that many} followers from their bag to their market
    text: >-
      Draw followers blind from your bag onto your market, up to your draw limit and as many as fit. For each draw that
      you give up, you may move a follower from an action space back to your market.
    reminder: You may look into your bag at any time, but then shuffle it.
    examples:
      - name: a follower taken back counts against the limit
        given: {Ann: {followers in bag: 6, followers on spaces: 1}}
        do: draw new followers
        answers: [farmer, {options: [0, 1, 2, 3], answer: 3}]
        expect: {Ann: {followers on market: 8, followers in bag: 3, followers on spaces: 0}}

  plan the round:
    does: |
      begin the planning
      each player secretly:
        may repeatedly assign a follower in their market
      end the planning
    text: >-
      All at the same time, put followers from your market on empty action spaces. A space needs the follower that
      it shows, or a monk. You may leave an action part filled, and followers on your market. A placed follower
      cannot move to another space.
    basis of:
      details:
        basis: ruling
        note: The rulebook lets players plan in turn order if it matters. We let nobody see another's plan until all are done.

  take actions:
    does: |
      each player becomes not finished
      repeat until every player is finished:
        each player who is not finished:
          may use a card on their board
          otherwise:
            pass
    text: >-
      Clockwise from the start player, each player uses one action or place tile, or passes, until all have
      passed. An action can be used when all its spaces are filled, unless what it gives has run out. Afterwards
      its followers go into your bag, and its gear wheel stays. An action that is not used keeps its followers.

  pass:
    does: |
      announce you and "passes."
      become finished
      mount gear wheels
    text: You take no more actions this round. Now you may put any waiting gear wheels on action spaces.

  meet the event:
    does: |
      for each phase 6 event in the current event:
        each player seeks shelter
        resolve the event for players who are not sheltered
        each player becomes not sheltered
    text: >-
      Resolve this round's event, unless it has applied already. Where the order matters, go clockwise from the
      start player.

  change the start player:
    does: set the start player to the next player
    says: pass the start player token to the next player on the left

  seek shelter:
    says: face the event
    does: do nothing
