# House rules on top of a shipped variant.
format: 1
variant: gentle-taxes
extends: [mild-plague, weeknight-orleans]
change:
  tax-a:
    effect: each player pays 2 coins
add:
  events:
    windfall:
      name: Windfall
      pile: B
      effect: each player gains 4 coins
