# In the manner of Love Letter: guess a hidden card, or compare two in private.
format: 1
pack: deduction
players: [2, 3, 4]

places:
  hand: {of: player, holds: [courtier], seen by: owner}

kinds:
  courtier: {goes to: hand, fields: {rank: number, effect: effect}}

figures:
  hand: courtiers in their hand

courtiers:
  heir: {name: Heir, rank: 8}
  page: {name: Page, rank: 2, count: 2}
  sentry:
    name: Sentry
    rank: 1
    count: 5
    effect: |
      choose another player as the suspect
      choose a kind of courtier that is not Sentry as the guess
      if the suspect has a guess:
        the suspect drops out
    examples:
      - given: {Ben: {hand: Heir}, Cat: {hand: Page}}
        answers: [Ben, {options: [heir, page, duellist], answer: heir}]
        check: the next player is Cat
      - given: {Ben: {hand: Heir}, Cat: {hand: Page}}
        answers: [Ben, page]
        check: the next player is Ben
  duellist:
    name: Duellist
    rank: 3
    effect: |
      choose another player as the rival
      show your hand to the rival
      the rival shows their hand to you
      the sole (you or the rival) with the lowest total rank of their courtiers drops out
    examples:
      - given: {Ann: {hand: Page}, Ben: {hand: Sentry}, Cat: {hand: Heir}}
        answers: [Ben]
        check: [the number of players is 2, the next player is Cat]
      - name: a tie knocks nobody out
        given: {Ann: {hand: Page}, Ben: {hand: Page}, Cat: {hand: Heir}}
        answers: [Ben]
        check: the number of players is 3
