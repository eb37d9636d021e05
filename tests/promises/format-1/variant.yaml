format: 1
variant: lean-times
extends: pack
change:
  windfall:
    effect: gain 1 berry
    examples:
      - {given: {Ann: {berries: 1}}, expect: {Ann: {berries: 2}}}
add:
  cards:
    frost:
      name: Frost
      effect: each player loses 1 berry
      examples:
        - {given: {Ann: {berries: 1}, Ben: {berries: 0}}, expect: {Ann: {berries: 0}, Ben: {berries: 0}}}
remove: [mimic]
