# The towns, the routes between them, and what merchants do there.
basis: rulebook

markers:
  merchant: {is: town, start: Orléans, basis: secondary}

values:
  goods left out: {is: {2: 12, 3: 6, 4: 0}, basis: secondary}

setup:
  goods:
    name: Goods
    basis: secondary
    does: |
      remove {goods left out} goods from the supply at random
      for each route:
        place {cargo of the route} goods on the route at random
    says: >-
      With 2/3/4 players, remove {goods left out} goods from the game unseen. Deal one face up to each goods space on
      the roads and waterways, and sort the rest into the supply.
    reminder: >-
      Goods, followers and gear wheels are limited: nobody gains one that has run out. Goods that you pay go back to
      the supply.
    examples:
      - modules: []
        players: 3
        check: [there are exactly 48 goods on the routes, there are exactly 36 goods in the supply]

terms:
  roads: overland routes
  waterways: navigable routes
  merchant's town: their merchant
  a {town} is adjacent:
    says: one road or waterway joins it to your merchant's town
    is: it is not their merchant and there is a route where (its ends include the town and its ends include their merchant)
  a {town} is vacant: |
    it does not have their trading station and (it has no trading stations or it is Orléans)

phrases:
  travel along {route}:
    says: move your merchant along {route}, taking 1 good from it
    does: |
      require the ends of the route include their merchant
      move their merchant to the ends of the route except their merchant
      take 1 good from the route
    text: Go to the town at its other end. If goods lie on the way, take one of them. An empty route may be used too.

  build a trading station:
    does: |
      require their merchant's town is vacant
      place 1 trading station in their merchant's town
    text: Put it in your merchant's town. A town has room for one trading station, except Orléans, where each player may have one.
    reminder: Wherever your stations are counted, only those that you have built count.

tables:
  towns:
    row: town
    basis: secondary
    holds: [trading station]
    capacity: 4
    rows:
      Argenton-sur-Creuse: {}
      Blois: {}
      Bourges: {}
      Briare: {}
      Chartres: {}
      Châteaudun: {}
      Châteauroux: {}
      Châtellerault: {}
      Chinon: {}
      Étampes: {}
      La Châtre: {}
      Le Blanc: {}
      Le Mans: {}
      Loches: {}
      Montargis: {}
      Montrichard: {}
      Nevers: {}
      Orléans: {}
      Saint-Amand-Montrond: {}
      Sancerre: {}
      Tours: {}
      Vendôme: {}
      Vierzon: {}

  routes:
    row: route
    basis: secondary
    holds: [good]
    fields:
      ends: towns
      way: [overland, navigable]
      cargo: {is: number, default: 1, label: goods at setup}
    rows:
      Argenton-sur-Creuse-Châteauroux road: {ends: [Argenton-sur-Creuse, Châteauroux], way: overland}
      Argenton-sur-Creuse-Châtellerault road: {ends: [Argenton-sur-Creuse, Châtellerault], way: overland, cargo: {2: 1, 3: 1, 4: 2}}
      Argenton-sur-Creuse-La Châtre road: {ends: [Argenton-sur-Creuse, La Châtre], way: overland}
      Blois-Vendôme road: {ends: [Blois, Vendôme], way: overland}
      Blois-Vierzon road: {ends: [Blois, Vierzon], way: overland}
      Bourges-Nevers road: {ends: [Bourges, Nevers], way: overland}
      Bourges-Saint-Amand-Montrond road: {ends: [Bourges, Saint-Amand-Montrond], way: overland}
      Bourges-Sancerre road: {ends: [Bourges, Sancerre], way: overland}
      Briare-Montargis road: {ends: [Briare, Montargis], way: overland}
      Chartres-Châteaudun road: {ends: [Chartres, Châteaudun], way: overland}
      Chartres-Étampes road: {ends: [Chartres, Étampes], way: overland}
      Chartres-Le Mans road: {ends: [Chartres, Le Mans], way: overland, cargo: {2: 1, 3: 1, 4: 2}}
      Chartres-Orléans road: {ends: [Chartres, Orléans], way: overland}
      Châteaudun-Le Mans road: {ends: [Châteaudun, Le Mans], way: overland}
      Châteaudun-Orléans road: {ends: [Châteaudun, Orléans], way: overland}
      Châteaudun-Vendôme road: {ends: [Châteaudun, Vendôme], way: overland}
      Châteauroux-La Châtre road: {ends: [Châteauroux, La Châtre], way: overland}
      Châteauroux-Le Blanc road: {ends: [Châteauroux, Le Blanc], way: overland}
      Châteauroux-Loches road: {ends: [Châteauroux, Loches], way: overland}
      Châteauroux-Vierzon road: {ends: [Châteauroux, Vierzon], way: overland}
      Châtellerault-Chinon road: {ends: [Châtellerault, Chinon], way: overland}
      Étampes-Montargis road: {ends: [Étampes, Montargis], way: overland, cargo: {2: 1, 3: 1, 4: 2}}
      La Châtre-Saint-Amand-Montrond road: {ends: [La Châtre, Saint-Amand-Montrond], way: overland}
      Le Mans-Tours road: {ends: [Le Mans, Tours], way: overland, cargo: {2: 1, 3: 2, 4: 2}}
      Le Mans-Vendôme road: {ends: [Le Mans, Vendôme], way: overland}
      Loches-Montrichard road: {ends: [Loches, Montrichard], way: overland}
      Montargis-Orléans road: {ends: [Montargis, Orléans], way: overland}
      Nevers-Saint-Amand-Montrond road: {ends: [Nevers, Saint-Amand-Montrond], way: overland, cargo: {2: 1, 3: 1, 4: 2}}
      Orléans-Vierzon road: {ends: [Orléans, Vierzon], way: overland, cargo: {2: 1, 3: 2, 4: 2}}
      Argenton-sur-Creuse-Le Blanc waterway: {ends: [Argenton-sur-Creuse, Le Blanc], way: navigable}
      Blois-Orléans waterway: {ends: [Blois, Orléans], way: navigable}
      Blois-Tours waterway: {ends: [Blois, Tours], way: navigable}
      Bourges-Vierzon waterway: {ends: [Bourges, Vierzon], way: navigable}
      Briare-Orléans waterway: {ends: [Briare, Orléans], way: navigable, cargo: {2: 1, 3: 2, 4: 2}}
      Briare-Sancerre waterway: {ends: [Briare, Sancerre], way: navigable, cargo: {2: 1, 3: 2, 4: 2}}
      Châtellerault-Chinon waterway: {ends: [Châtellerault, Chinon], way: navigable}
      Chinon-Le Blanc waterway: {ends: [Chinon, Le Blanc], way: navigable, cargo: {2: 1, 3: 2, 4: 2}}
      Chinon-Tours waterway: {ends: [Chinon, Tours], way: navigable}
      Loches-Tours waterway: {ends: [Loches, Tours], way: navigable}
      Montrichard-Tours waterway: {ends: [Montrichard, Tours], way: navigable}
      Montrichard-Vierzon waterway: {ends: [Montrichard, Vierzon], way: navigable}
      Nevers-Sancerre waterway: {ends: [Nevers, Sancerre], way: navigable}
      Saint-Amand-Montrond-Vierzon waterway: {ends: [Saint-Amand-Montrond, Vierzon], way: navigable}
