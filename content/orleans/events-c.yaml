module: events
basis: rulebook

terms:
  previous star:
    says: the last star before your development marker
    is: |
      highest position of the track spaces on the development track
      whose star is at least 1 whose position is less than their development track

phrases:
  fall back to the previous star:
    says: move back on the development track to the nearest star behind your marker
    does: move back (development track minus previous star) on the development track

events:
  amnesty:
    name: Amnesty
    pile: C
    timing: whole round
    effect: This round, after a player hires a follower, they may assign it.
    reminder: An action that this completes can be used this round.
    basis of:
      details:
        basis: ruling
        note: Only followers hired this round, and only onto a space that they can fill.
    examples:
      - name: a new follower can complete an action for this round
        setup: place 1 scholar on the last action space on the Scriptorium
        then:
          - {play: castle, answers: [yes, scriptorium], expect: {Ann: {followers: 6}}, check: Ann can use the Scriptorium}
          - {play: castle, answers: [no], expect: {Ann: {followers: 7, followers in bag: 1}}}

  malfunction:
    name: Malfunction
    pile: C
    effect: Each player returns one of their gear wheels to the supply.
    basis of:
      details:
        basis: ruling
        note: The owner picks a placed or a waiting wheel. A player with none loses nothing.
    examples:
      - name: the owner picks, a waiting wheel will do, and no wheel costs nothing
        modules: [events]
        given: {Ann: {gear wheels placed: 1, gear wheels waiting: 1}}
        answers: [reserve]
        expect: {Ann: {gear wheels: 1, gear wheels placed: 1}, Ben: {gear wheels: 0, coins: 5}}
        check: there are exactly 15 gear wheels in the supply

  torture:
    name: Torture
    pile: C
    effect: Each player suffers torture for 5.
    reminder: Coins do not count as things.
    basis of:
      details:
        basis: ruling
        note: A player with fewer than 5 things gives up what they have.
    examples:
      - name: coins cannot buy it off, and it lapses when nothing is left
        given: {Ann: {coins: 20, grain: 3, wool: 2}, Ben: {grain: 3}}
        setup: Ben removes all trading stations in their supply
        answers: [good, grain, good, grain, good, grain, good, good]
        expect: {Ann: {coins: 20, grain: 0, wool: 0}, Ben: {coins: 5, grain: 0}}

  trading-day:
    name: Trading Day
    pile: C
    harmless: true
    effect: Each player gains 1 coin for each trading station they have.
    examples:
      - given: {Ann: {trading stations: 3, coins: 0}, Ben: {coins: 2}}
        expect: {Ann: {coins: 3}, Ben: {coins: 2}}

  plague:
    name: Plague
    pile: C
    effect: Each player loses a follower blind.
    examples:
      - name: personal followers are safe, and an empty bag loses nothing
        given: {Ben: {followers in bag: 2}, Cat: {followers in bag: 0}}
        setup: move their followers to their bag
        expect: {Ann: {followers: 4}, Ben: {followers: 5}, Cat: {followers: 4}}

  vacation:
    name: Vacation
    pile: C
    timing: at once
    effect: Turn the hour glass again.
    reminder: This tile is discarded, so the game has one round fewer.
    examples:
      - name: the next tile rules this round, at once if it lasts the whole round
        setup: |
          move Conference to the hour glass stack
          move Vacation to the hour glass stack
        do: turn the hour glass
        check: [the current event has exactly 1 event, the current event has a Conference, Ann cannot hire a scholar]

  book-fire:
    name: Book Fire
    pile: C
    effect: Each player falls back to the previous star.
    reminder: >-
      Even a marker on a star moves. Nobody pays coins back, and coin spaces pay again when they are next passed.
    basis of:
      details:
        basis: ruling
        note: A marker at the start stays. Status follows the marker; citizens are kept, and not won twice.
    examples:
      - given: {Ann: {development: 8}, Ben: {development: 9}, Cat: {development: 4, citizens: 1}, Dan: {}}
        expect:
          Ann: {development: 4, coins: 5}
          Ben: {development: 4, development status: 2}
          Cat: {development: 0, citizens: 1}
          Dan: {development: 0}
        then:
          - {do: gain 4 development points, expect: {Ann: {coins: 8}}}
      - name: a citizen is not won twice
        setup: gain 4 development points
        then:
          - {do: gain 4 development points, expect: {Ann: {development: 4, citizens: 1}}}

  goods-tax:
    name: Goods Tax
    pile: C
    effect: Each player pays 1 coin for every 3 goods they have.
    basis of:
      details:
        basis: ruling
        note: Only whole groups of 3 count.
    examples:
      - given: {Ann: {grain: 2, wine: 2, brocade: 2}, Ben: {grain: 8}, Cat: {wool: 2}}
        expect: {Ann: {coins: 3}, Ben: {coins: 3}, Cat: {coins: 5}}
