# The steps that the actions are made of. A family or a house rule can react to any of them.
basis: rulebook

markers:
  supplied: {is: flag, of: market}    # during one Transport action

terms:
  ship price: 2
  trade house price: 2

phrases:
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

  ship cloth:
    says: deliver up to 1 cloth for each of their ships to the quays of any port cities
    does: |
      require they have a ship
      sail to a quay
      repeat (ships minus 1) times:
        may sail to a quay
        otherwise:
          stop

  sail to {quay}:
    does: deliver cloth to the location of the quay
    says: move 1 cloth to {quay}

  deliver cloth to {city}: |
    let the stall be the first (quay in the city or market in the city)
    move 1 cloth to the stall

  transport cloth:
    says: deliver up to 1 cloth to the market of each city where they have a trade house
    does: |
      deliver to a market
      may repeatedly deliver to a market
      all markets become not supplied

  deliver to {market}: |
    require they have a trade house in the location of the market
    require the market is not supplied
    deliver cloth to the location of the market
    the market becomes supplied

  present an artwork from {cubes} to {place}:
    says: move 1 of {cubes} to {place} as an artwork
    does: |
      move 1 of the cubes to the place
      if the place is in the Palazzo Vecchio and their first Palazzo artwork is 0:
        set their first Palazzo artwork to the number of anyone's cubes in the Palazzo Vecchio
