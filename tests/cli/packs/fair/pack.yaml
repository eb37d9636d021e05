format: 1
pack: fair
name: Fête
players: [2, 3]
periods: [round]

modules:
  sun: {name: Sun, default: true}
  rain: {name: Rain, excludes: [sun]}
  flood: {name: Flood, needs: [rain]}

resources:
  coin: {start: 5}
  point: {}

markers:
  day: {is: number, of: game}
  tired: {is: flag}

defaults:
  ties: share
  rounding: down
  currency: coins
  shortfall:
    coins: all they have

kinds:
  stall: {}

stalls:
  toll:
    name: Toll
    effect: each player pays 2 coins
    examples:
      - name: the poor pay what they have
        given: {Ben: {coins: 1}}
        expect: {Ann: {coins: 3}, Ben: {coins: 0}}
  cafe:
    name: Café
    effect: |
      choose:
        - "Work a shift": gain 3 coins
        - "Buy a round": pay 2 coins, then gain 1 point
    examples:
      - answers: [round]
        expect: {Ann: {coins: 3, points: 1}}
  auction:
    name: Auction
    effect: |
      each player secretly bids coins
      the player with the highest unique bid:
        pay their bid
        gain 2 points
  raft:
    name: Raft
    module: flood
    min players: 3
    effect: each player gains 1 point
    examples:
      - players: 3
        expect: {Cat: {points: 1}}

game:
  play: |
    repeat 2 times:
      set the day to day plus 1
      each player:
        play Café
      play Auction
  score: points
  winners: players with the highest points
