basis: rulebook

phrases:
  suffer torture for {count}:
    says: suffer torture, giving up {count} things
    does: |
      repeat count times:
        choose:
          - "Give up a good": remove 1 good
          - "Give up an unbuilt trading station": remove 1 trading station from their supply
          - "Give up a built trading station": remove 1 trading station
          - "Give up a follower, drawn blind": remove 1 neutral follower from their bag at random
          - "Give up a development point":
              require they are not next to a coin space
              move back 1 on the development track
          - "Give up a place tile": abandon a place tile
          - "Give up a gear wheel": remove 1 gear wheel
        otherwise:
          stop
    text: |
      Choose what to give up, in any mix. It leaves the game, but development can be regained. One thing is:
      - A good.
      - A trading station, built or not.
      - A follower, drawn blind from your bag. Draw again if it is a personal one.
      - A development point, but your marker never moves onto or off a coin space.
      - A place tile.
      - A gear wheel.
    basis of:
      details:
        basis: ruling
        note: >-
          With nothing left to give, the rest lapses. We let a player give up an unbuilt trading station or a waiting
          gear wheel too, and we count leaving a coin space backwards as passing it.
    examples:
      - name: coins in hand go first, then one thing for each missing coin
        given: {Ann: {coins: 1, grain: 2, wool: 2}}
        do: pay 4 coins
        answers: [good, grain, good, grain, good]
        expect: {Ann: {coins: 0, grain: 0, wool: 1}}
      - name: no step back from a coin space, or onto one; personal followers are safe
        given: {Ann: {development: 8, grain: 1}}
        setup: move their followers to their bag
        do: suffer torture for 1
        answers: [{options: [good, unbuilt], answer: good}]
      - name: a place tile takes its gear wheel with it, and its followers go to the bag
        given: {Ann: {place tiles: Library}}
        setup: |
          place 1 knight on the first action space on the Library
          place 1 gear wheel on the last action space on the Library
        do: suffer torture for 1
        answers: [place tile]
        expect: {Ann: {place tiles: "", gear wheels: 0, followers in bag: 1}}
      - name: with nothing left to give, the rest lapses
        given: {Ann: {coins: 0, grain: 1}}
        setup: remove all trading stations in their supply
        do: pay 4 coins
        expect: {Ann: {coins: 0, grain: 0, followers: 4}}

  abandon {place tile}:
    does: |
      remove the place tile
      move the followers on the place tile to their bag
      remove the gear wheels on the place tile
    basis: ruling
    note: Followers on a tile that is given up go to the bag, and a gear wheel on it is lost too.

terms:
  a {player} is next to a coin space:
    says: their development marker is on a coin space, or just past one
    is: |
      there is a paying track space on the development track
      where its position is their development track or its position is (their development track minus 1)
