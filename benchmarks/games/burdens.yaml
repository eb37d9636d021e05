# The low score wins. Take the burden with the chips on it, or pay a chip to pass it on.
format: 2
pack: burdens
players: [3]
resources: {chip: {start: 6}}
markers:
  pot: {is: number, of: game}
  bearer: {is: player, of: game}
places:
  deck: {holds: [burden], pile: true, seen by: nobody}
  middle: {holds: [burden]}
  load: {of: player, holds: [burden]}
kinds:
  burden: {starts in: deck, goes to: load, fields: {weight: number}}
burdens:
  stone-3: {weight: 3}
  stone-4: {weight: 4}
  stone-5: {weight: 5}
  stone-6: {weight: 6}
  stone-7: {weight: 7}
  stone-8: {weight: 8}
  stone-9: {weight: 9}
  stone-10: {weight: 10}
  stone-11: {weight: 11}
  stone-12: {weight: 12}
  stone-13: {weight: 13}
  stone-14: {weight: 14}
  stone-15: {weight: 15}
  stone-16: {weight: 16}
  stone-17: {weight: 17}
  stone-18: {weight: 18}
  stone-19: {weight: 19}
  stone-20: {weight: 20}
terms:
  score: total weight of the burdens in their load minus their chips
figures: {score: score}
phrases:
  decide: |
    choose:
      - "Pass":
          pay 1 chip
          set the pot to the pot plus 1
          set the bearer to the next player
      - "Take":
          move the burdens in the middle to their load
          gain chips equal to the pot
          set the pot to 0
defaults:
  shortfall: {chips: all they have}
game:
  play: |
    set the bearer to you
    repeat 12 times:
      draw 1 burden from the deck to the middle
      repeat until the middle is empty:
        the bearer decides
  score: score
  winners: players with the lowest score
