# Sending followers to deeds and characters, whichever side of the board is up.
basis: rulebook

kinds:
  deed:
    starts in: deeds board
    holds: [gear wheel]
    fields: &deed-fields
      spaces: deed spaces
      effect: {is: effect, label: Each follower}
      completion: {is: effect, label: Completion}
  character:
    starts in: deeds board
    fields: *deed-fields
    module: intrigue

parts:
  deed space:
    holds: [follower, good]
    fields: {need: kind of follower, open: {is: flag, label: any}, reward: {is: kind of good, label: gives}}

places:
  deeds board: {holds: [deed, character]}

markers:
  space just filled: {is: deed space, of: game, seen by: nobody}

terms:
  a {deed space} is free: it has no follower

phrases:
  send envoys from {card}:
    says: send 1 or 2 followers from {card} to the deeds board
    does: |
      let the envoys be the followers on the card
      send one of the envoys to a deed space on the deeds board
      may send one of the envoys that is on the card to a deed space on the deeds board

  send {follower} to {deed space}:
    does: |
      require the need of the deed space is the kind of the follower or the deed space is open
      require the follower is neutral and the deed space is free
      move the follower to the deed space
      set the space just filled to the deed space
      resolve the location of the deed space
      set the space just filled to nothing
      if no deed space on the location of the deed space is free:
        resolve the completion of the location of the deed space
    text: >-
      Put it for good on a free space that shows exactly that follower, and take the reward for each follower.
      Whoever fills the last free space of a deed or character also takes its completion. Personal followers
      cannot be sent.
    reminder: >-
      Spaces are filled in any order, even for a reward that is of no use. A monk stands in for nobody here.
    basis of:
      details:
        basis: ruling
        note: >-
          The expansion's text speaks of a citizen for every last space, but its table gives one on
          only some deeds. We follow the table.
    examples:
      - name: personal followers are never sent, and monks are not wild
        setup: gain 1 monk
        check:
          - Ann cannot send their farmer to a deed space on the deeds board
          - Ann cannot send their monk to a deed space on Coinage
      - name: with 3 players the second of three spaces completes a deed
        players: 3
        setup: gain 1 monk and 1 scholar
        do: send their monk to a deed space on Architecture
        expect: {Ann: {citizens: 1, trading stations: 0, followers: 5}}
        then:
          - do: send their scholar to a deed space on Architecture
            expect: {Ann: {citizens: 2, trading stations: 1, followers: 4}}
      - name: spaces fill in any order, and whoever fills the last completes it
        players: 4
        modules: [intrigue]
        setup: |
          Ann gains 1 monk
          Ben gains 1 craftsman
          Cat gains 1 knight
          each player moves their merchant to Tours
        do: |
          Ann sends their monk to a deed space on Arsonist
          Ben sends their neutral craftsman to a deed space on Arsonist
          Cat sends their knight to a deed space on Arsonist
        expect: {Ann: {trading stations: 0}, Ben: {trading stations: 0}, Cat: {trading stations: 1}}
