module: intrigue
basis: rulebook

setup:
  intrigue-board:
    name: Intrigue board
    says: >-
      Use the Intrigue side of the deeds board. The Town Hall sends neutral followers to a character's spaces in any
      order. Each has its effect, and the one that fills the last free space also earns the completion.
    does: Do nothing.
    reminder: >-
      With 2 or 3 players, cover the rightmost space of each character. With 2 players, the Arsonist and the Spy
      are closed.
    examples:
      - {players: 4, check: [the deeds board has exactly 9 characters, Fraud has exactly 4 deed spaces]}
      - {players: 3, check: [the deeds board has exactly 9 characters, Fraud has exactly 3 deed spaces]}
      - players: 2
        check:
          - the deeds board has exactly 7 characters and the deeds board has no deeds
          - the deeds board has no Arsonist and the deeds board has no Spy

terms:
  # Said after the Traitor's step, which brings the sender level with those who were just ahead.
  a {player} was ahead on {track}: the player is not behind you on the track
  matching space of {gear wheel}: |
    the first empty action space whose kind is the kind of (the location of the gear wheel)
    whose location has no gear wheels
  a {gear wheel} suits {board}: the matching space of the gear wheel is on the board

phrases:
  refit {gear wheel} on {board}: move the gear wheel to its matching space if it suits the board

characters:
  fraud:
    name: Fraud
    spaces: [trader, farmer, boatman, {need: trader, min players: 4}]
    basis of:
      spaces: &spaces-unknown {basis: stand-in, note: The number of spaces and the followers that they need are not known.}
      details:
        basis: ruling
        note: The sender picks both goods. If either player has none, there is no swap.
    effect: |
      choose another player's good that is not stored as the prize
      choose your good that is not stored as the decoy
      let the victim be the owner of the prize
      unless the victim bribes you:
        take the prize
        give the decoy to the victim
    completion: Gain 1 good of your choice.
    text: Choose one of your goods and one of another player's. Unless they bribe you, swap the two.
    examples:
      - given: {Ann: {grain: 1}, Ben: {brocade: 1}}
        answers: [{Ben: no}]
        expect: {Ann: {grain: 0, brocade: 1}, Ben: {grain: 1, brocade: 0}}
      - {name: with nothing to give there is no swap, given: {Ben: {brocade: 1}}, expect: {Ben: {brocade: 1}}}
      - name: any good that is not sold out, and no citizen
        setup: remove all wool in the supply
        part: completion
        answers: [{options: [grain, cheese, wine, brocade], answer: wine}]
        expect: {Ann: {wine: 1, citizens: 0}}

  arsonist:
    name: Arsonist
    min players: 3
    spaces: [craftsman, knight, {need: monk, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The sender picks one other player's station. If a bribe saves it, it can still block the completion.
    effect: >-
      Choose another player's trading station in your merchant's town. Unless its owner bribes you, return it to
      their supply.
    completion: Build a trading station.
    examples:
      - given: {Ann: {merchant: Tours}, Ben: {trading stations: 1}}
        setup: Ben places 1 trading station in Tours
        answers: [no]
        expect: {Ann: {trading stations: 0}, Ben: {trading stations: 1}}
        check: there are exactly 9 trading stations in Ben's supply
        then: [{part: completion, expect: {Ann: {trading stations: 1}}}]
      - name: never her own, and nothing elsewhere
        given: {Ben: {trading stations: 1}}
        setup: build a trading station
        expect: {Ann: {trading stations: 1}, Ben: {trading stations: 1}}

  kidnapper:
    name: Kidnapper
    spaces: [boatman, knight, farmer, {need: boatman, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The coin comes from the supply, victim or not. The merchant must be outside Orléans, and takes no good.
    effect: >-
      Gain 1 coin. Choose another player whose merchant is not in Orléans. Unless they bribe you, they move their
      merchant to Orléans.
    completion: Gain 1 citizen.
    examples:
      - given: {Ann: {coins: 0, merchant: Blois}, Ben: {coins: 3, merchant: Tours}}
        answers: [no]
        expect: {Ann: {coins: 1, merchant: Blois}, Ben: {coins: 3, merchant: Orléans, score: 3}}
      - {name: with no target she still gains the coin, expect: {Ann: {coins: 6}}}
      - {part: completion, expect: {Ann: {citizens: 1}}}

  torturer:
    name: Torturer
    spaces: [craftsman, monk, farmer, {need: knight, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: Each victim picks their own thing, and coins are not a thing.
    effect: Gain 1 coin. Each other player suffers torture for 1, unless they bribe you.
    completion: Gain 1 citizen.
    examples:
      - given: {Ann: {coins: 0, grain: 1}, Ben: {grain: 1}, Cat: {grain: 1}}
        answers: [{Ben: no}, {Ben: good}, {Cat: no}, {Cat: good}]
        expect: {Ann: {coins: 1, grain: 1}, Ben: {coins: 5, grain: 0}, Cat: {coins: 5, grain: 0}}
      - {part: completion, expect: {Ann: {citizens: 1}}}

  hangman:
    name: Hangman
    spaces: [farmer, craftsman, knight, {need: farmer, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Gain 2 coins. Choose another player. Unless they bribe you, they lose a follower blind.
    completion: Gain 1 citizen.
    basis: ruling
    note: The rulebook does not say that personal followers are safe. We protect them as in the Plague, with no second draw.
    examples:
      - given: {Ben: {followers in bag: 3}, Cat: {followers in bag: 3}}
        answers: [Ben, no]
        expect: {Ann: {coins: 7}, Ben: {followers: 6}, Cat: {followers: 7}}
      - name: personal followers are safe
        setup: Ben moves their followers to their bag
        answers: [no]
        expect: {Ben: {followers: 4}}
      - {part: completion, expect: {Ann: {citizens: 1}}}

  saboteur:
    name: Saboteur
    spaces: [craftsman, boatman, farmer, {need: scholar, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The sender picks any follower on an action space, even a personal one, but none on the market.
    effect: >-
      Gain 1 coin. Choose a follower on one of another player's action spaces. Unless its owner bribes you, move it
      to their bag.
    completion: Gain 1 citizen.
    examples:
      - name: a personal follower may be hit, but not one on the market
        setup: |
          Ben moves their boatman to the first action space on their Farm House
          Ben moves their craftsman to the last action space on their Farm House
        answers: [{options: [boatman, craftsman], answer: boatman}, no]
        expect: {Ann: {coins: 6}, Ben: {followers: 4, followers in bag: 1}}
        check: Ben cannot use their Farm House
      - {part: completion, expect: {Ann: {citizens: 1}}}

  spy:
    name: Spy
    min players: 3
    spaces: [scholar, monk, {need: trader, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: The sender must own the same action or place tile, with room for the wheel. It works at once.
    effect: >-
      Choose another player's gear wheel that suits your board. Unless its owner bribes you, refit it on your board.
    reminder: It goes on the same space as it left, so yours must be empty, in an action with no gear wheel.
    completion: Receive a gear wheel.
    examples:
      - given: {Ben: {gear wheels placed: 1}}
        answers: [no]
        expect: {Ann: {gear wheels: 1, coins: 5}, Ben: {gear wheels: 0}}
        check: the first action space on the Farm House has a gear wheel
        then: [{part: completion, expect: {Ann: {gear wheels: 2}}}]
      - name: no target where her own space is taken
        given: {Ann: {followers on spaces: 1}, Ben: {gear wheels placed: 1}}
        expect: {Ben: {gear wheels: 1}}
      - name: nor on a tile that she lacks
        given: {Ben: {place tiles: Library}}
        setup: Ben places 1 gear wheel on the first action space on the Library
        expect: {Ben: {gear wheels: 1}}

  tax-collector:
    name: Tax Collector
    spaces: [trader, scholar, knight, {need: craftsman, min players: 4}]
    basis of: {spaces: *spaces-unknown}
    effect: Each other player pays you 2 coins (or all they have), unless they bribe you.
    completion: Gain 3 coins.
    examples:
      - given: {Ann: {coins: 0}, Ben: {coins: 5}, Cat: {coins: 1}, Dan: {coins: 0}}
        answers: [{Ben: no}, {Cat: no}]
        expect: {Ann: {coins: 3}, Ben: {coins: 3}, Cat: {coins: 0}, Dan: {coins: 0}}
        then: [{part: completion, expect: {Ann: {coins: 6}}}]

  traitor:
    name: Traitor
    spaces: [scholar, monk, boatman, {need: knight, min players: 4}]
    basis of:
      spaces: *spaces-unknown
      details:
        basis: ruling
        note: >-
          The track must be a follower track that you have not finished. The step wins no citizen, and the victim
          keeps past bonuses.
    effect: >-
      Choose a follower track. Advance 1 space on it, without rewards. Choose another player who was ahead
      on that track. Unless they bribe you, they move back 1 space on that track.
    completion: Gain 1 citizen.
    reminder: You take no follower. Who was ahead of you is judged before your step.
    examples:
      - name: only a player who was ahead before the step is pushed
        given: {Ann: {knights track: 1}, Ben: {knights track: 2}, Cat: {knights track: 1}}
        answers: [knights, {Ben: no}]
        expect: {Ann: {knights track: 2, followers: 4, coins: 5}, Ben: {knights track: 1}, Cat: {knights track: 1}}
      - name: with nobody ahead she only advances, with no bonus
        answers: [boatmen]
        expect: {Ann: {boatmen track: 1, coins: 5}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
