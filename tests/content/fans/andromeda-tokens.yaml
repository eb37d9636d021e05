# Cards on tokens in the players' colours, and on what an action changes.
format: 2
variant: andromeda-tokens
extends: andromeda
add:
  senators:
    draft:
      effect: Each player gains 1 influence on the Defense board.
      examples:
        - players: 3
          answers: [lane 1, lane 2, lane 3]
          expect: {Ann: {defense: 1}, Ben: {defense: 1}, Cat: {defense: 1}}
    dividend:
      effect: Each player earns 1 money for each space they have advanced on the resource tracks.
      examples:
        - given: {Ann: {money: 0, track A: 3, track B: 2}}
          expect: {Ann: {money: 5}}
    pension:
      effect: This policy, whenever a player withdraws influence from a lane, they earn 2 money.
      examples:
        - given: {Ann: {money: 0, defense: 1, exploration: 1}}
          then:
            - do: |
                withdraw 1 influence on the planets
                withdraw 1 influence on the lanes
              expect: {Ann: {money: 2}}
    subsidy:
      effect: This policy, whenever a player advances on their worst resource track, they earn 2 money.
      examples:
        - given: {Ann: {money: 0, track A: 3, track B: 1, track C: 2, track D: 5}}
          then:
            - do: |
                advance 2 on the resource B track
                advance 1 on the resource A track
              expect: {Ann: {money: 2}}
    bounty:
      effect: Each player earns money equal to their best resource track.
      examples:
        - given: {Ann: {money: 0, track A: 3, track B: 5}, Ben: {money: 0}}
          expect: {Ann: {money: 5}, Ben: {money: 0}}
    conversion:
      effect: You may move back 2 spaces on one track to advance 2 spaces on another track.
      examples:
        - name: the price is paid in full, or there is no offer
          given: {Ann: {track A: 1}}
          expect: {Ann: {track A: 1, track B: 0}}
        - given: {Ann: {track A: 2}}
          answers:
            - resource A
            - {options: [resource B, resource C, resource D], answer: resource C}
          expect: {Ann: {track A: 0, track C: 2}}
    crowding:
      effect: You may place 3 influence on space 3.1 to earn 6 money.
      examples:
        - name: the space holds only 2, so there is no offer
          given: {Ann: {money: 0}}
          expect: {Ann: {money: 0, station: 0}}
    neighbours:
      effect: Each opponent with influence on the same planet as you pays you 2 money.
      examples:
        - players: 3
          given: {Ann: {money: 0}, Ben: {money: 5}, Cat: {money: 5}}
          setup: |
            Ann places 1 influence on planet 3
            Ben places 1 influence on planet 3
            Cat places 1 influence on planet 1
          expect: {Ann: {money: 2}, Ben: {money: 3}, Cat: {money: 5}}
    heist:
      effect: Take the relic.
      examples:
        - given: {Ben: {relics: 1}}
          expect: {Ann: {relics: 1}, Ben: {relics: 0}}
    frontier:
      effect: Earn 1 money for each empty planet or lane.
      examples:
        - given: {Ann: {money: 0}}
          setup: |
            place 1 influence on planet 1
            place 1 influence on lane 1
            place 1 influence on lane 2
          expect: {Ann: {money: 5}}
