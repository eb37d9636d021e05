# All bid at once, each card only once. The sole highest bid takes the prize.
format: 2
pack: prizes
players: [2]
resources: {point: {}}
places:
  deck: {holds: [prize], pile: true, seen by: nobody}
  middle: {holds: [prize]}
  hand: {of: player, holds: [offer]}
  front: {of: player, holds: [offer]}
kinds:
  prize: {starts in: deck, fields: {worth: number}}
  offer: {starts in: hand, fields: {force: number}}
prizes:
  prize-1: {worth: 1}
  prize-2: {worth: 2}
  prize-3: {worth: 3}
  prize-4: {worth: 4}
  prize-5: {worth: 5}
  prize-6: {worth: 6}
  prize-7: {worth: 7}
offers:
  offer-1: {force: 1, each player: 1}
  offer-2: {force: 2, each player: 1}
  offer-3: {force: 3, each player: 1}
  offer-4: {force: 4, each player: 1}
  offer-5: {force: 5, each player: 1}
  offer-6: {force: 6, each player: 1}
  offer-7: {force: 7, each player: 1}
terms:
  strength: total force of the offers in their front
game:
  play: |
    repeat 7 times:
      draw 1 prize from the deck to the middle
      each player secretly puts 1 offer from their hand in their front
      the sole player with the highest strength gains points equal to the total worth of the prizes in the middle
      remove the prizes in the middle
      each player removes the offers in their front
  score: points
