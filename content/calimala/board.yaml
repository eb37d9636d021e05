# Where cubes are delivered: six cities, three churches and the Palazzo Vecchio.
basis: rulebook

places:
  Palazzo Vecchio: {}

tables:
  cities:
    row: city
    fields: {route: {is: [port, trade], label: Kind}}
    holds: [trade house, Banking tile]
    rows:
      Barcelona: {route: port}
      Lisbon: {route: port}
      London: {route: port}
      Troyes: {route: trade}
      Bruges: {route: trade}
      Hamburg: {route: trade}

  quays:
    row: quay
    holds: [cube]
    capacity: 12
    rows:
      Barcelona quay: {in: Barcelona}
      Lisbon quay: {in: Lisbon}
      London quay: {in: London}

  markets:
    row: market
    holds: [cube]
    capacity: 12
    rows:
      Troyes market: {in: Troyes}
      Bruges market: {in: Bruges}
      Hamburg market: {in: Hamburg}

  churches:
    row: church
    rows:
      Santa Maria del Fiore: {}
      Santa Croce: {}
      San Miniato: {}

  wood rows:
    row: wood row
    fields: {size: {is: number, label: Spaces}}
    holds: [cube]
    capacity: its size
    basis: ruling
    note: &even The churches have 15, 12 and 9 slots. We share each one's evenly between wood, brick and marble.
    rows:
      Santa Maria del Fiore wood: {in: Santa Maria del Fiore, size: 5}
      Santa Croce wood: {in: Santa Croce, size: 4}
      San Miniato wood: {in: San Miniato, size: 3}

  brick rows:
    row: brick row
    fields: {size: {is: number, label: Spaces}}
    holds: [cube]
    capacity: its size
    basis: ruling
    note: *even
    rows:
      Santa Maria del Fiore brick: {in: Santa Maria del Fiore, size: 5}
      Santa Croce brick: {in: Santa Croce, size: 4}
      San Miniato brick: {in: San Miniato, size: 3}

  marble rows:
    row: marble row
    fields: {size: {is: number, label: Spaces}}
    holds: [cube]
    capacity: its size
    basis: ruling
    note: *even
    rows:
      Santa Maria del Fiore marble: {in: Santa Maria del Fiore, size: 5}
      Santa Croce marble: {in: Santa Croce, size: 4}
      San Miniato marble: {in: San Miniato, size: 3}

  galleries:
    row: gallery
    fields: {size: {is: number, label: Spaces}}
    holds: [cube]
    capacity: its size
    rows:
      Santa Maria del Fiore gallery: {in: Santa Maria del Fiore, size: 5}
      Santa Croce gallery: {in: Santa Croce, size: 4}
      San Miniato gallery: {in: San Miniato, size: 3}
      Palazzo Vecchio gallery: {in: Palazzo Vecchio, size: 4}

terms:
  delivered cloth: their cubes in the quays and the markets
  contributed wood: their cubes in the wood rows
  contributed brick: their cubes in the brick rows
  contributed marble: their cubes in the marble rows
  artworks: their cubes in the artwork spaces
  artwork spaces:
    is: the galleries and the overlays
    basis: ruling
    note: Cloth on an Intrigue overlay is an artwork too.

figures:
  shipped: cubes in the quays
  transported: cubes in the markets
  contributed: cubes in (the wood rows and the brick rows and the marble rows)
  artworks: artworks
