without: [trade, intrigue]
# The rulebook gives the rewards and the citizens. Which deed has which spaces is only pictured.
basis: secondary

deeds:
  base-building-the-city-wall:
    name: Building the City Wall
    spaces: [knight, knight, knight, trader, farmer, farmer, farmer, craftsman, craftsman, craftsman]
    effect: Gain 1 coin.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 6}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-papal-conclave:
    name: Papal Conclave
    spaces: [knight, monk, monk]
    effect: Gain 3 coins.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 8}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-defeating-the-plague:
    name: Defeating the Plague
    spaces: [scholar, scholar, boatman, farmer, trader]
    effect: Gain 2 coins.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 7}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-astronomy:
    name: Astronomy
    spaces: [scholar, scholar, trader]
    effect: Gain 1 coin.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 6}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-founding-the-boatmens-guild:
    name: Founding the Boatmen's Guild
    spaces: [boatman, boatman, boatman, scholar]
    effect: Gain 1 coin.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 6}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-building-the-cathedral:
    name: Building the Cathedral
    spaces: [craftsman, craftsman, monk, monk, trader, trader]
    effect: Gain 2 coins.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 7}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-peace-treaty:
    name: Peace Treaty
    spaces: [monk, scholar, knight, knight]
    effect: Gain 2 coins.
    completion: Gain 1 citizen.
    examples:
      - expect: {Ann: {coins: 7}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
  base-canalisation:
    name: Canalisation
    spaces: [boatman, boatman, boatman, trader, trader, farmer, farmer, farmer, craftsman, craftsman]
    effect: Gain 1 coin or 1 development point.
    completion: Gain 1 citizen.
    examples:
      - {answers: [development], expect: {Ann: {coins: 5, development: 1}}}
      - {part: completion, expect: {Ann: {citizens: 1}}}
