print:
  colour: "#1b2550"
  background: "#f5f8fc"
  corners: cut
  pattern: stars
  fonts: {title: Exo 2}
  icons:
    money: {icon: circle-dollar-sign, colour: "#b07a00"}
    influence: {icon: hexagon, colour: "#5a3fb5"}
    vote: vote
    relic: {icon: pyramid, colour: "#0f7c86"}
    artifact: {icon: gem, colour: "#0f7c86"}
    conservation-policy: recycle
    balanced-policy: scale
    exploration-grants: telescope
    defense-grants: shield-half
    station-grants: satellite
    diversification-grants: shapes
    luxury-condos: building-2
    the-big-one: bomb
    highrises: layers
    ancient-relic: pyramid
    loan-sharks: hand-coins
    show-of-power: hand-fist
  kinds:
    senator: {icon: landmark}
    special event: {colour: "#7a1f4f", icon: orbit}
    base game card: {colour: "#1d5560", icon: factory}
  hide: ["an {influence} is stacked", "an {influence} is single", top three voters, first-place payouts, second-place payouts, bridges,
    steps on their worst resource track, take back their bid, hold a secret bid for a prize, stack, sides, planets, lanes, sectors]
  reference:
    Setup: [expansion]
    Senators: [senators, influence actions]
    Special events: [hold a secret bid, special events]
    Scoring: [scoring]
    Keywords: [keywords, defaults]
