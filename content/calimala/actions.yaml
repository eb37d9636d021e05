# What the actions do, other than gaining wood, brick and marble.
basis: secondary

markers:
  supplied: {is: flag, of: market}

terms:
  ship price: 2
  trade house price: 2

phrases:
  weave: gain 1 cloth per workshop

  build: |
    choose:
      - "Ship": build a ship
      - "Trade house": build a trade house in a trade city
      - "Workshop": build a workshop

  build a ship: |
    pay {ship price} wood to:
      gain 1 ship

  build a trade house in {city}: |
    require they have no trade house in the city
    pay {trade house price} brick to:
      place 1 trade house in the city

  build a workshop: |
    pay 1 wood and 1 brick to:
      gain 1 workshop

  sculpt: present an artwork from their marble to a gallery

  ship cloth: |
    require they have a ship
    sail to a quay
    repeat (ships minus 1) times:
      may sail to a quay
      otherwise:
        stop

  sail to {quay}: move 1 cloth to the quay

  transport cloth: |
    deliver to a market
    may repeatedly deliver to a market
    all markets become not supplied

  deliver to {market}: |
    require they have a trade house in the location of the market
    require the market is not supplied
    move 1 cloth to the market
    the market becomes supplied

  contribute:
    does: |
      choose:
        - "Wood": move 1 wood to a wood row
        - "Brick": move 1 brick to a brick row
        - "Marble": move 1 marble to a marble row
    basis: ruling
    note: We take it that one action contributes one cube.
