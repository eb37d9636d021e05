# In the manner of Incan Gold: all decide at once whether to go on, and a second hazard ends it.
format: 1
pack: push-your-luck
players: [2, 3, 4]

resources:
  gem: {}
  find: {}

markers:
  exploring: {is: flag}

places:
  cave: {holds: [chamber], pile: true, seen by: nobody}
  path: {holds: [chamber]}

pieces:
  chamber:
    fields: {riches: number}
    kinds:
      hoard: {count: 5, riches: 7}
      snake: {count: 3, riches: 0}
      rockfall: {count: 3, riches: 0}

kinds:
  expedition: {}

expeditions:
  descent:
    name: Descent
    effect: |
      each player becomes exploring
      repeat while there is an exploring player:
        draw 1 chamber from the cave to the path as the discovery
        if the riches of the discovery is 0 and the number of (chambers on the path whose kind is the kind of the discovery) is 2:
          each exploring player loses all finds
          stop
        let the share be the riches of the discovery divided by the number of exploring players, rounded down
        each exploring player gains share finds
        each exploring player secretly chooses:
          - "Go on":
              do nothing
          - "Go home":
              lose all finds
              gain that many gems
              become not exploring
    examples:
      - name: Ben leaves in time, and Ann meets the second snake
        setup: |
          place 1 snake on the cave
          place 1 hoard on the cave
          place 1 snake on the cave
          place 1 hoard on the cave
        answers: [Go on, Go on, Go on, Go home, Go on]
        expect: {Ann: {gems: 0, finds: 0}, Ben: {gems: 3, finds: 0}}
