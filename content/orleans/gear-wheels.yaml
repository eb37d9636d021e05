basis: secondary

markers:
  experienced: {is: flag, seen by: nobody}   # has placed the first wheel, on a farmer's space
  versatile: {is: flag, of: gear wheel, seen by: nobody}   # came from the Laboratory

terms:
  an {action space} is wheelable:
    says: it is empty, needs a follower other than a monk, and its action has other spaces and no gear wheel
    is: |
      it is empty and it is not open and its need is not a monk
      and its location has at least 2 action spaces and its location has no gear wheels

phrases:
  receive a gear wheel:
    says: take a gear wheel, to be placed after passing
    does: gain 1 gear wheel, then it becomes not versatile

  mount gear wheels:
    says: put any waiting gear wheels on action spaces
    does: may repeatedly mount a gear wheel in their reserve on a wheelable action space
    basis: ruling
    note: A wheel may be held back and placed after passing in a later round.

  mount {gear wheel} on {action space}:
    does: |
      require the need of the action space is a farmer or they are experienced or the gear wheel is versatile
      move the gear wheel to the action space
      become experienced unless the gear wheel is versatile
    basis: ruling
    note: A player's first wheel covers a farmer's space. A Laboratory wheel neither obeys that rule nor uses it up.
    examples:
      - name: the first wheel covers a farmer, and a later one any other action
        given: {Ann: {gear wheels waiting: 2}}
        do: mount gear wheels
        answers:
          - gear wheel
          - {options: [village, university, castle, ship, wagon, guildhall], answer: village}
          - gear wheel
          - scriptorium-2
        expect: {Ann: {gear wheels placed: 2, gear wheels waiting: 0}}
