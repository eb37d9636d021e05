# The City Grid. Actions lie on the plots A to I, and the Intrigue actions in the gaps P to S.
# Workers stack on the spaces, each named after the two plots that it lies between.
#
#     A   AB   B   BC   C
#     AD   P   BE   Q   CF
#     D   DE   E   EF   F
#     DG   R   EH   S   FI
#     G   GH   H   HI   I
basis: rulebook

pieces:
  worker:
    starts in: stock    # the family members; contractors are handed out in setup
    goes to: stock
    kinds:
      family member: {each player: {3: 12, 4: 10, 5: 8}}
      contractor: {count: {3: 9, 4: 8, 5: 10}}

places:
  stock: {of: player, holds: [worker]}

tables:
  plots:
    row: plot
    holds: [action tile]
    capacity: 1
    basis: secondary
    rows:
      plot A: {}
      plot B: {}
      plot C: {}
      plot D: {}
      plot E: {}
      plot F: {}
      plot G: {}
      plot H: {}
      plot I: {}

  gaps:
    row: gap
    holds: [Intrigue action]
    capacity: 1
    module: intrigue
    basis: ruling
    note: >-
      The grid has four gaps, which we take to be its empty spaces. So an outer worker space is
      beside one Intrigue action, and an inner one beside two.
    rows:
      gap P: {}
      gap Q: {}
      gap R: {}
      gap S: {}

  spaces:
    row: space
    fields: {sides: plots, corners: gaps}
    holds: [worker]
    capacity: 3
    basis: secondary
    rows:
      space AB: {sides: [plot A, plot B], corners: [gap P]}
      space BC: {sides: [plot B, plot C], corners: [gap Q]}
      space AD: {sides: [plot A, plot D], corners: [gap P]}
      space BE: {sides: [plot B, plot E], corners: [gap P, gap Q]}
      space CF: {sides: [plot C, plot F], corners: [gap Q]}
      space DE: {sides: [plot D, plot E], corners: [gap P, gap R]}
      space EF: {sides: [plot E, plot F], corners: [gap Q, gap S]}
      space DG: {sides: [plot D, plot G], corners: [gap R]}
      space EH: {sides: [plot E, plot H], corners: [gap R, gap S]}
      space FI: {sides: [plot F, plot I], corners: [gap S]}
      space GH: {sides: [plot G, plot H], corners: [gap R]}
      space HI: {sides: [plot H, plot I], corners: [gap S]}

terms:
  actions of {space}: action tiles on the sides of the space

figures:
  family members: family members in their stock
  contractors: contractors in their stock
