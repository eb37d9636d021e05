# Ways for bots to play, as in `playtest orleans --bots knights,scholars,merchant,learner`.
# They are ours, and no part of the rules. The learner decides whatever they leave open.
basis: house

strategies:
  knights:
    about: Draw more followers first, then put them to work.
    does: |
      prefer the Castle while your knights track is under 2
      prefer the Monastery while the round is at most 8
  scholars:
    about: Climb the development track, which multiplies stations and citizens.
    does: |
      prefer the University while your scholars track is under 5
      prefer the Pharmacy or the Library or the Windmill while your development track is under 30
  merchant:
    about: Travel, and build a trading station wherever there is room.
    does: |
      prefer the Castle while your knights track is under 2
      prefer the Guildhall while there is no trading station in your merchant
      prefer the Wagon or the Ship while there is a trading station in your merchant
