# Dudo, or Liar's Dice, with one die each. Ones are wild, and are the highest face to claim.
# With best play the first seat wins 7/258 of a game less than it loses (Neller and Lanctot, 2013).
format: 2
pack: dudo
players: [2]
resources: {match: {}}
places:
  shaker: {of: player, holds: [face], pile: true, seen by: nobody}
  cup: {of: player, holds: [face], seen by: owner}
  open: {holds: [claim]}
  middle: {holds: [claim], pile: true}
kinds:
  face: {starts in: shaker, fields: {pips: number}}
  claim: {starts in: open, fields: {rank: number, dice: number, pips: number}}
faces:
  face-1: {pips: 1, each player: 1}
  face-2: {pips: 2, each player: 1}
  face-3: {pips: 3, each player: 1}
  face-4: {pips: 4, each player: 1}
  face-5: {pips: 5, each player: 1}
  face-6: {pips: 6, each player: 1}
claims:
  claim-1x2: {rank: 1, dice: 1, pips: 2}
  claim-1x3: {rank: 2, dice: 1, pips: 3}
  claim-1x4: {rank: 3, dice: 1, pips: 4}
  claim-1x5: {rank: 4, dice: 1, pips: 5}
  claim-1x6: {rank: 5, dice: 1, pips: 6}
  claim-1x1: {rank: 6, dice: 1, pips: 1}
  claim-2x2: {rank: 7, dice: 2, pips: 2}
  claim-2x3: {rank: 8, dice: 2, pips: 3}
  claim-2x4: {rank: 9, dice: 2, pips: 4}
  claim-2x5: {rank: 10, dice: 2, pips: 5}
  claim-2x6: {rank: 11, dice: 2, pips: 6}
  claim-2x1: {rank: 12, dice: 2, pips: 1}
terms:
  throw: total pips of the faces in their cup
phrases:
  raise: |
    choose a claim in the open as the boast
    put the boast in the middle
    remove the claims in the open whose rank is less than the rank of the boast
  doubt: |
    let the named be the pips of the top claim in the middle
    each player:
      if their throw is 1 or their throw is the named:
        gain 1 match
    if your matches plus the next player's matches is at least the dice of the top claim in the middle:
      the next player wins
    otherwise:
      you win
game:
  play: |
    each player:
      shuffle their shaker
      draw 1 face from their shaker to their cup
    repeat:
      each player chooses:
        - "Raise": raise
        - "Doubt":
            require there is a claim in the middle
            doubt
