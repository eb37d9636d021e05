basis: rulebook

kinds:
  scoring card: {starts in: scoring deck, goes to: secret pile, returns to: scoring deck}

places:
  scoring deck: {holds: [scoring card], pile: true, seen by: nobody}
  secret pile: {of: player, holds: [scoring card], seen by: owner}
  scoring display: {holds: [scoring card]}

figures:
  scoring cards: scoring cards in their secret pile

phrases:
  score the cards:
    does: |
      announce "Scoring cards"
      for each scoring card in the scoring display:
        resolve it
      for each player as the holder:
        for each scoring card in the holder's secret pile:
          the holder moves it to the scoring display
          resolve it
    text: Everyone reveals their scoring card. Score each of them, and the face-up card if there is one.
    reminder: Each card pays all players. Banking and Artwork cubes count, but faction markers add nothing.

scoring cards:
  barcelona-card:
    name: Barcelona
    effect: The players with the 1st, 2nd and 3rd most cubes in Barcelona gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on Barcelona quay, expect: {Ben: {points: 5}}}

  lisbon-card:
    name: Lisbon
    effect: The players with the 1st, 2nd and 3rd most cubes in Lisbon gain 5, 3 and 1 points.
    examples:
      - name: Banking cubes count, and faction markers add nothing
        given: {Ann: {left marker: -2, right marker: 3}}
        setup: |
          Ann places 1 cube on Lisbon quay
          Ben places 2 cubes on Lisbon quay
          repeat 2 times:
            Ann places 1 cube on the first empty Banking space in Lisbon
        expect: {Ann: {points: 5}, Ben: {points: 3}, Cat: {points: 0}}

  london-card:
    name: London
    effect: The players with the 1st, 2nd and 3rd most cubes in London gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on London quay, expect: {Ben: {points: 5}}}

  troyes-card:
    name: Troyes
    effect: The players with the 1st, 2nd and 3rd most cubes in Troyes gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on Troyes market, expect: {Ben: {points: 5}}}

  bruges-card:
    name: Bruges
    effect: The players with the 1st, 2nd and 3rd most cubes in Bruges gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on Bruges market, expect: {Ben: {points: 5}}}

  hamburg-card:
    name: Hamburg
    effect: The players with the 1st, 2nd and 3rd most cubes in Hamburg gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on Hamburg market, expect: {Ben: {points: 5}}}

  santa-maria-del-fiore-card:
    name: Santa Maria del Fiore
    effect: The players with the 1st, 2nd and 3rd most cubes in Santa Maria del Fiore gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on Santa Maria del Fiore wood, expect: {Ben: {points: 5}}}

  santa-croce-card:
    name: Santa Croce
    effect: The players with the 1st, 2nd and 3rd most cubes in Santa Croce gain 5, 3 and 1 points.
    examples:
      - name: Artwork cubes count, and faction markers add nothing
        given: {Ann: {right marker: 3}}
        setup: |
          Ann places 1 cube on Santa Croce wood
          Ann places 2 cubes on Santa Croce overlay
          Ben places 2 cubes on Santa Croce brick
        expect: {Ann: {points: 5}, Ben: {points: 3}}

  san-miniato-card:
    name: San Miniato
    effect: The players with the 1st, 2nd and 3rd most cubes in San Miniato gain 5, 3 and 1 points.
    examples:
      - {setup: Ben places 1 cube on San Miniato wood, expect: {Ben: {points: 5}}}

  palazzo-vecchio-card:
    name: Palazzo Vecchio
    effect: award 5/3/1 points by council seats plus cubes in the Palazzo Vecchio
    examples:
      - name: seats and artworks count together
        setup: |
          Ann places 2 cubes on Palazzo Vecchio gallery
          Ben places 1 cube on Palazzo Vecchio gallery
          Ben moves 1 family member from their stock to seat 1
          Cat moves 1 family member from their stock to seat 2
          Ben moves 1 family member from their stock to seat 3
        expect: {Ann: {points: 3}, Ben: {points: 5}, Cat: {points: 1}}
