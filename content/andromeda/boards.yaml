# The three influence boards.
basis: rulebook

places:
  Exploration: {}
  Defense: {}
  Station: {}

tables:
  planets:
    row: planet
    holds: [influence]
    rows:
      planet 1: {in: Exploration}
      planet 2: {in: Exploration}
      planet 3: {in: Exploration}

  lanes:
    row: lane
    holds: [influence]
    rows:
      lane 1: {in: Defense}
      lane 2: {in: Defense}
      lane 3: {in: Defense}
      lane 4: {in: Defense}
      lane 5: {in: Defense}

  sectors:
    row: sector
    rows:
      sector 1: {in: Station}
      sector 2: {in: Station}
      sector 3: {in: Station}
      sector 4: {in: Station}

  Station spaces:
    row: Station space
    holds: [influence]
    capacity: 2
    basis: stand-in
    note: The layout of the Station is not known. A second token on a space is a stack.
    rows:
      space 1.1: {in: sector 1}
      space 1.2: {in: sector 1}
      space 1.3: {in: sector 1}
      space 1.4: {in: sector 1}
      space 1.5: {in: sector 1}
      space 1.6: {in: sector 1}
      space 2.1: {in: sector 2}
      space 2.2: {in: sector 2}
      space 2.3: {in: sector 2}
      space 2.4: {in: sector 2}
      space 2.5: {in: sector 2}
      space 2.6: {in: sector 2}
      space 3.1: {in: sector 3}
      space 3.2: {in: sector 3}
      space 3.3: {in: sector 3}
      space 3.4: {in: sector 3}
      space 3.5: {in: sector 3}
      space 3.6: {in: sector 3}
      space 4.1: {in: sector 4}
      space 4.2: {in: sector 4}
      space 4.3: {in: sector 4}
      space 4.4: {in: sector 4}
      space 4.5: {in: sector 4}
      space 4.6: {in: sector 4}

  bridges:
    row: bridge
    fields: {ends: Station spaces}
    basis: stand-in
    note: What earns a bridge bonus is not known. Here it is influence on both ends of a bridge.
    rows:
      bridge 1: {ends: [space 1.6, space 2.1]}
      bridge 2: {ends: [space 2.6, space 3.1]}
      bridge 3: {ends: [space 3.6, space 4.1]}
      bridge 4: {ends: [space 4.6, space 1.1]}

values:
  toll: 3

terms:
  the boards:
    is: Station or Defense or Exploration
    says: the Station, Defense and Exploration boards, in any mix
  bridge bonuses:
    is: number of (bridges where all ends of the bridge have their influence)
    says: you qualify for one for each bridge between Station sectors that has your influence on both ends
    basis: stand-in
    note: What earns a bridge bonus is not known. Here it is influence on both ends of a bridge.
  an {influence} is stacked: its location is a Station space and its location is full

phrases:
  withdraw {influence}:
    does: |
      let the bonuses before be their bridge bonuses
      return the influence
      lose {toll} money per (bonuses before minus their bridge bonuses)
    text: Take it off the board, back into your supply. For each bridge bonus that this costs you, lose {toll} money.
    basis: ruling
    note: Each bridge bonus lost costs 3 money, but never takes a player below 0. A stack is two tokens.

  establish influence on {place}:
    does: |
      let the bonuses before be their bridge bonuses
      place 1 influence on the place
      gain {toll} money per (their bridge bonuses minus bonuses before)
    basis: ruling
    note: Losing a bridge bonus costs 3 money, so we take it that gaining one pays 3.
