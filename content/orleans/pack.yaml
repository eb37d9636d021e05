format: 2
pack: orleans
name: Orléans with Trade & Intrigue
about: >-
  The whole game, with the expansion's four modules. What the rulebooks only picture, such as the map, the tracks
  and the followers that an action needs, rests on summaries, which an owner can correct with a variant.
players: [2, 3, 4]
periods: [round, planning]
include:
  - components.yaml
  - round.yaml
  - actions.yaml
  - tracks.yaml
  - map.yaml
  - place-tiles.yaml
  - base-events.yaml
  - events.yaml
  - events-a.yaml
  - events-b.yaml
  - events-c.yaml
  - events-d.yaml
  - deeds-board.yaml
  - base-deeds.yaml
  - trade.yaml
  - intrigue.yaml
  - orders.yaml
  - strategies.yaml

modules:
  orders:
    name: Orders
    about: Deliver goods to towns for victory points.
    default: true
    basis: rulebook
  events:
    name: Events
    about: 34 new hour glass tiles replace those of the base game.
    default: true
    basis: rulebook
  trade:
    name: Trade
    about: The Trade board replaces the base game's Beneficial Deeds.
    default: true
    excludes: [intrigue]
    basis: rulebook
  intrigue:
    name: Intrigue
    about: Nefarious characters replace the base game's Beneficial Deeds.
    excludes: [trade]
    basis: rulebook
  uprising:
    name: Peasant Uprising variant
    about: The last round has the Peasant Uprising instead of a Silentium.
    needs: [events]
    basis: rulebook
  exclusion:
    name: Exclusion
    about: The base game's rule for experienced players, who each take a place tile out of the game before it starts.
    basis: rulebook

defaults:
  rounding: down
  currency: coins
  spellings:    # the base rulebook's words
    follower: [character tile]
    gear wheel: [technology tile]
    citizen: [citizen tile]
    event: [hour glass tile]
    deed: [beneficial deed]
    hire: [recruit]
    travel: [move your merchant, move their merchant]
    points: [value]
    supply: [goods market]
  shortfall:
    coins: suffer torture for missing
