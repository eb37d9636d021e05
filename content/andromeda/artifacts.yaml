basis: stand-in
note: The kinds of artifact, how they form sets and what sets are worth are not known.

places:
  cargo bay: {of: player, holds: [artifact]}
  scored sets: {of: player, holds: [artifact]}

pieces:
  artifact:
    count: 15
    goes to: cargo bay
    kinds: {red artifact: {}, green artifact: {}, blue artifact: {}, gold artifact: {}}

values:
  artifact set values: 2/6/12/20

phrases:
  score their artifact sets at {numbers as prices}:
    does: |
      repeat until their cargo bay is empty:
        let the collection be the kinds of the artifacts in their cargo bay
        gain money equal to the prices at the number of the collection
        for each collection as the sample:
          move 1 sample from their cargo bay to their scored sets
    text: Make sets of different artifacts, the largest first. The numbers are what a set of 1, 2, 3 or 4 earns.
    examples:
      - name: the largest sets are formed first
        given: {Ann: {money: 0, red artifacts: 2, green artifacts: 1, blue artifacts: 1}}
        finish: true
        expect: {Ann: {money: 14}}
