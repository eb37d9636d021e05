# What each player owns. A cube is wood, brick, marble or cloth according to where it lies.
basis: rulebook

resources:
  point: {}

pieces:
  cube: {each player: 40}
  ship: {each player: 3}
  trade house: {each player: 3}
  workshop: {each player: 3}

places:
  wood warehouse: {of: player, holds: [cube], capacity: warehouse size}
  brick warehouse: {of: player, holds: [cube], capacity: warehouse size}
  marble warehouse: {of: player, holds: [cube], capacity: warehouse size}
  cloth store:
    of: player
    holds: [cube]
    capacity: workshop size per workshop
    basis: ruling
    note: The first edition weaves one cloth into each workshop that has room. We follow summaries of the second, where cloth fits in any.

terms:
  wood: cubes in their wood warehouse
  brick: cubes in their brick warehouse
  marble: cubes in their marble warehouse
  cloth: cubes in their cloth store
  resources: wood or brick or marble
  warehouses: their wood warehouse and their brick warehouse and their marble warehouse
  warehouse size: 4
  workshop size: 4

phrases:
  gain {count} wood: place count cubes in their wood warehouse
  gain {count} brick: place count cubes in their brick warehouse
  gain {count} marble: place count cubes in their marble warehouse
  gain {count} resources:
    does: |
      repeat count times:
        gain 1 wood or gain 1 brick or gain 1 marble
    text: Each is a wood, a brick or a marble, as you choose.
  gain {count} cloth: place count cubes in their cloth store

figures:
  wood: wood
  brick: brick
  marble: marble
  ships: ships
  workshops: workshops
  trade houses:
    is: trade houses in the cities
    fills: trade cities where they have no trade house in it
  cloth: cloth
  cubes left: {is: cubes in their supply, read only: true}
