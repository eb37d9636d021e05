# Fan cards as they were first typed.
format: 2
variant: fan-senators
extends: andromeda
add:
  senators:
    catching-up:
      effect: Each player advances 2 spaces on their worst resource track.
      examples:
        - given: {Ann: &tracks {track A: 3, track B: 1, track C: 3, track D: 3}, Ben: *tracks, Cat: *tracks}
          expect: {Ann: {track A: 3, track B: 3}}
  special events:
    pirates:
      effect: Hold a secret bid. If the bids total at least 10, each player places 1 influence on lane 1.
      examples: [{answers: [4, 6, 0], expect: {Ann: {money: 29, defense: 1}}}]
