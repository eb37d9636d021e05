basis: rulebook

markers:
  experienced: {is: flag, seen by: nobody}   # has placed the first wheel, on a farmer's space

terms:
  an {action space} is wheelable:
    says: it is empty, needs a follower other than a monk, and its action has other spaces and no gear wheel
    is: |
      it is empty and it is not open and its need is not a monk
      and its location has at least 2 action spaces and its location has no gear wheels
  an {action space} is regular:
    says: it needs a farmer, or you have already placed your first gear wheel
    is: its need is a farmer or they are experienced

phrases:
  receive a gear wheel:
    says: take a gear wheel, to be placed after passing
    does: gain 1 gear wheel

  mount gear wheels:
    says: put any waiting gear wheels on action spaces
    does: |
      require their reserve is not empty
      may repeatedly cover a wheelable action space
    text: >-
      A new gear wheel waits beside your board until you pass. It then fills an empty action space for the rest of
      the game, and never moves. Your first must go on a farmer's space,
      and later ones on any but a monk's. An action takes only one, and none if it has a single space.
    basis of: {details: {basis: ruling, note: A wheel may be held back and placed after passing in a later round.}}

  cover {action space}:
    says: put a waiting gear wheel on {action space}
    does: |
      require the action space is regular
      move the first gear wheel in their reserve to the action space
      become experienced
    examples:
      - name: the first wheel covers a farmer, and a later one any other action
        given: {Ann: {gear wheels waiting: 2}}
        do: mount gear wheels
        answers:
          - {options: [village, university, castle, ship, wagon, guildhall, no], answer: village}
          - scriptorium-2
        expect: {Ann: {gear wheels placed: 2, gear wheels waiting: 0}}
