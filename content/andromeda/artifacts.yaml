basis: stand-in
note: The kinds of artifact, how they form sets and what sets are worth are not known.

places:
  cargo bay: {of: player, holds: [artifact]}
  museum: {of: player, holds: [artifact]}

pieces:
  artifact:
    count: 15
    goes to: cargo bay
    kinds: {red artifact: {}, green artifact: {}, blue artifact: {}, gold artifact: {}}

terms:
  artifact set values: 2/6/12/20

phrases:
  score artifacts:
    does: |
      repeat until their cargo bay is empty:
        let the collection be the kinds of the artifacts in their cargo bay
        gain money equal to the artifact set values at the number of the collection
        for each collection as the sample:
          move 1 sample from their cargo bay to their museum
    text: Make sets of different artifacts, the largest first. Each set earns the artifact set value for its size.
    examples:
      - name: the largest sets are formed first
        given: {Ann: {money: 0, red artifacts: 2, green artifacts: 1, blue artifacts: 1}}
        finish: true
        expect: {Ann: {money: 14}}
