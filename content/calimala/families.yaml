# A family's `effect` is its setup, resolved when it is chosen. Its `power` lasts all game.
# Only the names are known: docs/families.md shows how to fill one in from your own card.
module: intrigue
basis: unknown
note: Only the name is known. Its setup and its power are on the card, which we do not have.

kinds:
  family:
    plural: families
    fields:
      effect: {is: effect, label: Setup}
      power: lasting effect
    basis: rulebook

places:
  family display: {holds: [family], basis: rulebook}

setup:
  family-display:
    does: place (1 plus the number of players) families in the family display at random
    says: >-
      Lay out families at random: 1 more than there are players. Each player chooses one along with their starting
      action card, and follows its setup.
    basis: rulebook
    examples:
      - {players: 3, do: do nothing, check: the family display has exactly 4 families}
      - {players: 5, do: do nothing, check: the family display has exactly 6 families}

phrases:
  adopt a family:
    does: |
      take 1 family from the family display
      resolve it
    says: take a family from the display, and follow the setup on its card
    basis: ruling
    note: >-
      Families are chosen in the same order as the starting action cards, and the one left over
      leaves the game.

figures:
  family: their families

families:
  cerchi:
    name: Cerchi
    examples: &unknown [{unknown: true}]
  bardi:
    name: Bardi
    examples: *unknown
  peruzzi:
    name: Peruzzi
    examples: *unknown
  pazzi:
    name: Pazzi
    examples: *unknown
  mozzi:
    name: Mozzi
    examples: *unknown
  medici:
    name: Medici
    examples: *unknown
  spini:
    name: Spini
    examples: *unknown
  pulci:
    name: Pulci
    examples: *unknown
  scali:
    name: Scali
    examples: *unknown
