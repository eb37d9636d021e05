# Each tile is a majority of cubes. The bonuses come from Intrigue's faction track, and are 0 without it.
basis: rulebook

kinds:
  scoring tile: {}

scoring tiles:
  barcelona-tile:
    name: Barcelona
    effect: Score trade in Barcelona.
    examples:
      - {setup: Ben places 1 cube on Barcelona quay, expect: {Ben: {points: 3}}}

  lisbon-tile:
    name: Lisbon
    effect: Score trade in Lisbon.
    examples:
      - name: Banking cubes count for their city, but not for Ship
        setup: |
          Ann places 1 cube on Lisbon quay
          Ben places 2 cubes on Lisbon quay
          repeat 2 times:
            Ann places 1 cube on the first empty Banking space in Lisbon
        expect: {Ann: {points: 3}, Ben: {points: 2}, Cat: {points: 0}}
        then:
          - {play: ship-tile, expect: {Ann: {points: 5}, Ben: {points: 5}}}

  london-tile:
    name: London
    effect: Score trade in London.
    examples:
      - {setup: Ben places 1 cube on London quay, expect: {Ben: {points: 3}}}

  troyes-tile:
    name: Troyes
    effect: Score trade in Troyes.
    examples:
      - name: Banking cubes count for their city, even alone, but not for Transport
        setup: |
          Ben places 1 cube on Troyes market
          repeat 2 times:
            Ann places 1 cube on the first empty Banking space in Troyes
        expect: {Ann: {points: 3}, Ben: {points: 2}}
        then:
          - {play: transport-tile, expect: {Ann: {points: 3}, Ben: {points: 5}}}

  bruges-tile:
    name: Bruges
    effect: Score trade in Bruges.
    examples:
      - {setup: Ben places 1 cube on Bruges market, expect: {Ben: {points: 3}}}

  hamburg-tile:
    name: Hamburg
    effect: Score trade in Hamburg.
    examples:
      - {setup: Ben places 1 cube on Hamburg market, expect: {Ben: {points: 3}}}

  ship-tile:
    name: Ship
    effect: The players with the 1st, 2nd and 3rd most cubes in the quays gain 3, 2 and 1 points.
    reminder: Count the cloth in all three port cities, but no Banking cubes.
    examples:
      - name: the three ports count together, and fourth place gets nothing
        given: {Ann: {shipped: 3}, Ben: {shipped: 4}, Cat: {shipped: 1, transported: 5}, Dan: {shipped: 2}}
        expect: {Ann: {points: 2}, Ben: {points: 3}, Cat: {points: 0}, Dan: {points: 1}}

  transport-tile:
    name: Transport
    effect: The players with the 1st, 2nd and 3rd most cubes in the markets gain 3, 2 and 1 points.
    reminder: Count the cloth in all three trade cities, but no Banking cubes.
    examples:
      - given: {Ann: {transported: 1, shipped: 5}, Ben: {transported: 2}}
        expect: {Ann: {points: 2}, Ben: {points: 3}, Cat: {points: 0}}

  santa-maria-del-fiore-tile:
    name: Santa Maria del Fiore
    effect: Score building work in Santa Maria del Fiore.
    examples:
      - {setup: Ben places 1 cube on Santa Maria del Fiore wood, expect: {Ben: {points: 3}}}

  santa-croce-tile:
    name: Santa Croce
    effect: Score building work in Santa Croce.
    examples:
      - name: Artwork cubes count at their own building only
        setup: |
          Ann places 1 cube on Santa Croce wood
          Ann places 2 cubes on Santa Croce overlay
          Ben places 2 cubes on Santa Croce brick
          Ben places 1 cube on San Miniato brick
        expect: {Ann: {points: 3}, Ben: {points: 2}}
        then:
          - {play: san-miniato-tile, expect: {Ann: {points: 3}, Ben: {points: 5}}}

  san-miniato-tile:
    name: San Miniato
    effect: Score building work in San Miniato.
    examples:
      - {setup: Ben places 1 cube on San Miniato wood, expect: {Ben: {points: 3}}}

  wood-tile:
    name: Wood
    effect: Score building work in the wood rows.
    examples:
      - {setup: Ben places 1 cube on San Miniato wood, expect: {Ben: {points: 3}}}

  brick-tile:
    name: Brick
    effect: Score building work in the brick rows.
    examples:
      - {setup: Ben places 1 cube on San Miniato brick, expect: {Ben: {points: 3}}}

  marble-tile:
    name: Marble
    effect: Score building work in the marble rows.
    examples:
      - name: an artwork is not marble
        given: {Ann: {artworks: 3}}
        setup: Ben places 1 cube on San Miniato marble
        expect: {Ann: {points: 0}, Ben: {points: 3}}

  artwork-tile:
    name: Artwork
    effect: The players with the 1st, 2nd and 3rd most cubes in the artwork spaces gain 3, 2 and 1 points.
    reminder: Count the three churches and the Palazzo Vecchio together.
    examples:
      - name: marble and cloth artworks count together
        given: {Ann: {artworks: 2}, Ben: {artworks: 1}}
        setup: Ben places 2 cubes on Palazzo Vecchio overlay
        expect: {Ann: {points: 2}, Ben: {points: 3}}

phrases:
  score trade in {city}:
    says: award 3, 2 and 1 points for the most cubes in {city}, plus any city bonus
    does: |
      award 3/2/1 points by cubes in the city as the leaders
      the leaders gain points equal to their city bonus

  score building work in {places}:
    says: award 3, 2 and 1 points for the most cubes in {places}, plus any church bonus
    does: |
      award 3/2/1 points by cubes in the places as the leaders
      the leaders gain points equal to their church bonus
