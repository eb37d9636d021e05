# What the tracks do is in the rulebook. Their spaces are only pictured there.
basis: rulebook

tracks:
  farmers:
    basis: secondary
    to: 8
    spaces:
      1: {effect: Gain 1 grain.}
      2: {effect: Gain 1 grain.}
      3: {effect: Gain 1 cheese.}
      4: {effect: Gain 1 cheese.}
      5: {effect: Gain 1 wine.}
      6: {effect: Gain 1 wine.}
      7: {effect: Gain 1 wool.}
      8: {effect: Gain 1 brocade.}
  boatmen:
    basis: secondary
    basis of:
      last space:
        basis: ruling
        note: The first player on the last space gains a citizen in place of coins. We take it that the others gain nothing.
    to: 5
    spaces:
      1: {effect: Gain 2 coins.}
      2: {effect: Gain 3 coins.}
      3: {effect: Gain 4 coins.}
      4: {effect: Gain 5 coins.}
      5: {effect: Claim the citizen on this.}
  craftsmen:
    basis: secondary
    to: 5
    spaces:
      1: {effect: Receive a gear wheel.}
      2: {effect: Receive a gear wheel.}
      3: {effect: Receive a gear wheel.}
      4: {effect: Receive a gear wheel.}
      5: {effect: Receive a gear wheel.}
  traders:
    basis: secondary
    to: 5
    spaces:
      1: {effect: Acquire a stack I place tile from the tile stacks.}
      2: {effect: Acquire a place tile from the tile stacks.}
      3: {effect: Acquire a place tile from the tile stacks.}
      4: {effect: Acquire a place tile from the tile stacks.}
      5: {effect: Acquire a place tile from the tile stacks.}
  scholars:
    basis: secondary
    to: 5
    spaces:
      1: {effect: Gain 2 development points.}
      2: {effect: Gain 3 development points.}
      3: {effect: Gain 4 development points.}
      4: {effect: Gain 5 development points.}
      5: {effect: Gain 6 development points.}
  knights:
    basis: secondary
    to: 5
    fields: {draws: number}
    spaces:
      0: {draws: 4}
      1: {draws: 5}
      2: {draws: 6}
      3: {draws: 7}
      4: {draws: 7, effect: Claim the citizen on this.}
      5: {draws: 8}
  development:
    basis: secondary
    to: 30
    fields: {star: number, paying: flag}
    spaces:
      0: {star: 1}
      3: {effect: Claim the citizen on this.}
      4: {star: 2}
      7: {paying: true, effect: Gain 3 coins.}
      9: {star: 3}
      12: {paying: true, effect: Gain 4 coins.}
      15: {star: 4}
      18: {effect: Claim the citizen on this.}
      22: {star: 5}
      25: {paying: true, effect: Gain 5 coins.}
      28: {effect: Claim the citizen on this.}
      30: {star: 6}

markers:
  claimed: {is: flag, of: track space, seen by: nobody}

terms:
  follower tracks:
    is: tracks except the development track
    says: the tracks of the farmers, boatmen, craftsmen, traders, scholars and knights
  draw limit:
    says: the number shown at your position on the knights track
    is: draws of the first track space on the knights track whose position is their knights track
  development status:
    says: the number on the last star that you have reached on the development track
    is: highest star of the track spaces on the development track whose position is at most their development track
    basis of: {details: {basis: ruling, note: "Status follows the marker, so it can fall."}}

phrases:
  train on {track}:
    says: advance 1 space on {track}, taking its bonus
    does: |
      require there is a track space on the track whose position is (their position on the track plus 1) where they can resolve it
      advance 1 on the track

  gain {count} development points:
    does: advance count on the development track if count is at least 1
    text: >-
      Advance 1 space on the development track for each point, and take the reward of every space that you reach or
      pass. Points beyond the end are lost.
    examples:
      - name: rewards passed are collected, a citizen only by the first
        do: each player gains 7 development points
        expect: {Ann: {coins: 8, citizens: 1, development status: 2}, Ben: {coins: 8, citizens: 0}}
      - name: points past the end are lost
        given: {Ann: {development: 29}}
        do: gain 5 development points
        expect: {Ann: {development: 30, development status: 6}}

  claim the citizen on {track space}:
    says: gain a citizen if you are the first to reach this space
    does: |
      unless the track space is claimed:
        the track space becomes claimed
        gain 1 citizen
