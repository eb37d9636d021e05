print:
  colour: "#274472"
  background: "#fbf5e4"
  corners: notched
  pattern: lattice
  fonts: {title: Vollkorn}

  kinds:
    action: {colour: "#6b4423", icon: house}
    place tile: {colour: "#35603c", icon: store, piles: {II: "#1f4f4f"}}
    event:
      colour: "#4a4458"
      icon: hourglass
      pattern: rays
      piles: {A: "#2b6a8a", B: "#274472", C: "#56357a", D: "#7a2745"}
    deed: {colour: "#8a2b24", icon: landmark}
    character: {colour: "#2b2730", icon: venetian-mask}
    order: {colour: "#91581a", icon: scroll-text, badge: points}

  icons:
    coin: {icon: coins, colour: "#a87400"}
    grain: {icon: wheat, colour: "#a87400"}
    cheese: {icon: cake-slice, colour: "#c06a00"}
    wine: {icon: wine, colour: "#8a1f4d"}
    wool: {icon: spool, colour: "#5d6670"}
    brocade: {icon: shirt, colour: "#56357a"}
    farmer: {icon: shovel, colour: "#4d6b2a"}
    boatman: {icon: anchor, colour: "#1f5fa8"}
    craftsman: {icon: hammer, colour: "#7a4a21"}
    trader: {icon: scale, colour: "#2b2730"}
    scholar: {icon: book-open, colour: "#5d6670"}
    knight: {icon: sword, colour: "#b3261e"}
    monk: {icon: church, colour: "#a87400"}
    trading station: {icon: house, colour: "#6b4423"}
    gear wheel: {icon: cog, colour: "#5d6670"}
    citizen: {icon: user-round, colour: "#274472"}

    # Actions and place tiles
    farm-house: shovel
    village: house
    university: university
    castle: castle
    monastery: church
    ship: sailboat
    wagon: milestone
    guildhall: warehouse
    scriptorium: feather
    town-hall: landmark
    hayrick: wheat
    cheese-factory: milk
    winery: grape
    wool-manufacturer: spool
    tailor-shop: scissors
    brewery: barrel
    windmill: fan
    library: library-big
    hospital: cross
    herb-garden: sprout
    bathhouse: bath
    sacristy: key-round
    shipping-line: ship-wheel
    cellar: amphora
    office: notebook-pen
    pharmacy: flask-round
    horse-wagon: chess-knight
    laboratory: flask-conical
    school: graduation-cap
    gunpowder-tower: chess-rook
    brasserie: soup
    merchant-house: scale
    sheep-farm: fence
    tavern: beer

    # Events
    base-pilgrimage: footprints
    base-income: coins
    base-trading-day: store
    base-harvest: wheat
    base-taxes: hand-coins
    base-plague: skull
    silentium: bell-off
    indulgence: scroll
    training: target
    harvest-a: wheat
    bon-voyage: compass
    conference: users
    crusade: swords
    strike: hand-fist
    tax-a: hand-coins
    trip: signpost
    income: coins
    harvest-b: wheat
    fishing-grounds: fish
    retraining: repeat
    wedding: heart
    sabotage: unlink
    tax-b: hand-coins
    amnesty: lock-open
    malfunction: cog
    torture: link
    trading-day: store
    plague: skull
    vacation: sun
    book-fire: flame
    goods-tax: package
    dues: stamp
    peasant-uprising: axe
    technology-tax: cog
    summoning: bell
    harvest-d: wheat
    famine: wheat-off
    capitation-tax: users
    tithe: church

    # Deeds and characters
    base-building-the-city-wall: brick-wall
    base-papal-conclave: chess-bishop
    base-defeating-the-plague: rat
    base-astronomy: telescope
    base-founding-the-boatmens-guild: anchor
    base-building-the-cathedral: church
    base-peace-treaty: handshake
    base-canalisation: waves-horizontal
    alchemy: flask-round
    court-of-lay-assessors: gavel
    thanksgiving: apple
    sheep-farming: fence
    coinage: coins
    research: book-open
    towing-service: sailboat
    architecture: drafting-compass
    town-charter: scroll
    navigation: compass
    fraud: drama
    arsonist: flame
    kidnapper: lasso
    torturer: link
    hangman: skull
    saboteur: unlink
    spy: eye
    tax-collector: hand-coins
    traitor: venetian-mask

  # Roughly as the towns lie in France.
  boards:
    The map:
      - [., ., ., Chartres, ., ., Étampes]
      - [Le Mans, ., ., Châteaudun, ., Orléans, ., Montargis]
      - [., ., Vendôme, ., Blois, ., ., Briare]
      - [., Tours, ., Montrichard, ., Vierzon, ., ., Sancerre]
      - [Chinon, ., Loches, ., ., ., ., Bourges]
      - [., ., Le Blanc, ., Châteauroux, ., Saint-Amand-Montrond, ., ., Nevers]
      - [Châtellerault, ., ., Argenton-sur-Creuse, ., La Châtre]

  hide:
    [use, works, paying, harmless, seek shelter, perform, train, offer a bribe, tell the offer, put up, accept, cover, employ, abandon,
     hand, roads, waterways, merchant's town, followers in play, career, trades, "a {deed space} is free",
     matching space, refit, "a {gear wheel} suits {board}",
     "a {place tile} is available", "a {player} was ahead on {track}",
     board, reserve, hour glass stack, order pile, deeds board, fulfilled orders, towns, way]

  phases: &phases
    - turn the hour glass
    - hold a census
    - draw new followers
    - plan the round
    - take actions
    - meet the event
    - change the start player

  sheet:
    Torture and bribes: [suffer, bribe]
    Followers and gear wheels: [hire, mount]
    Delivering orders: [fulfilling-orders, fulfil]

  reference:
    The round: *phases
    Actions: [actions, use, hire]
    Torture: [suffer]
    Scoring: [scoring, development status, goods, development]
