# In the manner of Agricola: a space that piles up goods, and holds one worker a round.
format: 2
pack: worker-placement
players: [2, 3]
periods: [round]

pieces:
  worker: {each player: 2, starts in: farmhouse, returns to: farmhouse}
  log: {count: 30}

places:
  board: {holds: [site]}
  farmhouse: {of: player, holds: [worker]}

kinds:
  site: {starts in: board, holds: [worker, log], fields: {growth: number, effect: effect}}

figures:
  logs: logs
  idle: workers in their farmhouse

rules:
  nightfall: |
    at round end:
      each player returns all their workers
      for each site on the board:
        place logs equal to the growth of the site on the site

sites:
  copse:
    name: Copse
    growth: 3
    effect: |
      require no player has a worker on this card
      move 1 worker from your farmhouse to this card
      take all logs from this card
    examples:
      - name: two rounds of growth go to the first comer
        setup: |
          end the round
          end the round
        expect: {Ann: {logs: 6, idle: 1}}
        then:
          - {play: copse, by: Ben, expect: {Ben: {logs: 0, idle: 2}}}
          - {do: end the round, expect: {Ann: {idle: 2}}}
          - {play: copse, by: Ben, expect: {Ben: {logs: 3, idle: 1}}}
  village-meeting:
    name: Village Meeting
    growth: 0
    effect: |
      Each player chooses a different option:
        - Gain 2 logs.
        - Return 1 of their workers.
        - Go first.
    examples:
      - answers: [Gain 2 logs, {player: Ben, options: [return-1-of-their-workers, go-first], answer: go-first}]
        expect: {Ann: {logs: 2}, Ben: {logs: 0}}
        check: Ben is the first player in turn order
