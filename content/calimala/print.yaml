print:
  colour: "#7b1e26"
  background: "#fdf8ef"
  corners: square
  pattern: rays
  fonts: {title: Cinzel}

  kinds:
    action card: {icon: hand}
    action tile: {colour: "#8a5a1c", icon: grid-3x3}
    scoring tile: {colour: "#2c5a4a", icon: landmark}
    scoring card: {colour: "#24476b", icon: award}
    Intrigue action: {colour: "#4a2a5c", icon: venetian-mask}
    Banking tile: {colour: "#6b5a1a", icon: coins}
    family: {colour: "#35303a", icon: shield, pattern: lattice}

  icons:
    point: {icon: award, colour: "#a87400"}
    cube: {icon: box, colour: "#5d6670"}
    wood: {icon: trees, colour: "#5a6b2a"}
    brick: {icon: brick-wall, colour: "#b0452a"}
    marble: {icon: stone, colour: "#5d6670"}
    ship: {icon: sailboat, colour: "#24476b"}
    trade house: {icon: store, colour: "#8a5a1c"}
    workshop: {icon: scissors, colour: "#7b1e26"}
    worker: {icon: user-round, colour: "#7b1e26"}

    weave: spool
    build: hammer
    base-artwork: amphora
    transport: route
    contribute: church
    wood-action: {icon: trees, colour: "#5a6b2a"}
    brick-action: {icon: brick-wall, colour: "#b0452a"}
    marble-action: {icon: stone, colour: "#5d6670"}
    weave-action: spool
    build-action: hammer
    artwork-action: amphora
    ship-action: sailboat
    transport-action: route
    contribute-action: church
    cardinal: chess-bishop
    artwork: amphora
    emperor: crown
    banking: coins

    barcelona-tile: anchor
    lisbon-tile: anchor
    london-tile: anchor
    troyes-tile: store
    bruges-tile: store
    hamburg-tile: store
    ship-tile: sailboat
    transport-tile: route
    santa-maria-del-fiore-tile: church
    santa-croce-tile: church
    san-miniato-tile: church
    wood-tile: trees
    brick-tile: brick-wall
    marble-tile: stone
    artwork-tile: amphora
    barcelona-card: anchor
    lisbon-card: anchor
    london-card: anchor
    troyes-card: store
    bruges-card: store
    hamburg-card: store
    santa-maria-del-fiore-card: church
    santa-croce-card: church
    san-miniato-card: church
    palazzo-vecchio-card: castle

  boards:
    City Grid:
      - [plot A, space AB, plot B, space BC, plot C]
      - [space AD, gap P, space BE, gap Q, space CF]
      - [plot D, space DE, plot E, space EF, plot F]
      - [space DG, gap R, space EH, gap S, space FI]
      - [plot G, space GH, plot H, space HI, plot I]

  hide:
    - plots
    - gaps
    - seats
    - spaces
    - antechamber
    - keep only
    - occupy
    - work
    - perform
    - play cards
    - draw a consolation card
    - secret pile
    - stock
    - standing
    - seat number
    - artwork number
    - wood
    - brick
    - marble
    - cloth
    - deliver
    - sail
    - scoring deck
    - council seats
    - council is complete
    - direction
    - actions of {space}
    - stack of {space}
    - gain

  sheet:
    Intrigue: ["take an Intrigue action beside {space}", move faction markers, city bonus, church bonus]

  reference:
    Your turn: [take a turn, activate]
    Actions: [action tiles, build]
    Intrigue: ["take an Intrigue action beside {space}", Intrigue actions, move faction markers, city bonus, church bonus]
    The council: [promote, "score {scoring tile}", scoring tiles, defaults]
    Final scoring: [scoring, score the Cardinal and the Emperor, score the cards, scoring cards]
