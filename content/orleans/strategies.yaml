# Ways for bots to play, as in `playtest orleans --bots knights,scholars,merchant,learner`.
# They are ours, and no part of the rules. The learner decides whatever they leave open.
basis: house

strategies:
  knights:
    about: Draw more followers first, then put them to work.
    does: prefer the Castle while your knights track is under 2
  scholars:
    about: Climb the development track, which multiplies stations and citizens.
    does: |
      prefer the University while your scholars track is under 3 and you have a gear wheel
      prefer the Pharmacy while your development track is under 30
  merchant:
    about: Once you have knights, build a trading station wherever you come.
    does: |
      prefer the Guildhall while your knights track is at least 3 and there is no trading station in your merchant
      avoid the Scriptorium
