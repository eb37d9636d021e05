module: intrigue
basis: ruling
note: >-
  A target makes one offer or none, once the exact harm is named and before any blind draw. It may be
  refused. The schemer keeps their own reward either way, and names no new target.

markers:
  coins offered: {seen by: nobody}    # it is announced instead

phrases:
  bribe {player as schemer}:
    does: |
      may offer a bribe
      if coins offered plus goods in their hand is at least 1:
        let the target be you
        tell the offer
        let the price be coins offered
        the schemer may accept {price} coins from the target, then succeed
        announce the schemer and "refuses."
      take the goods in their hand
      set their coins offered to 0
    text: >-
      When a schemer sends a follower against you, you may offer them any of your coins and goods. If they accept,
      they take what you offered, and you are spared.
    examples:
      - name: an accepted bribe changes hands, and spares the target
        given: {Ann: {coins: 0}, Ben: {coins: 4, wool: 1, merchant: Tours}}
        play: kidnapper
        answers: [{Ben: yes}, {options: [0, 1, 2, 3, 4], answer: 2}, wool, {Ann: yes}]
        expect: {Ann: {coins: 3, wool: 1}, Ben: {coins: 2, wool: 0, merchant: Tours}}
      - name: a refused bribe is kept, and the harm is done
        given: {Ann: {coins: 0}, Ben: {coins: 4, wool: 1, merchant: Tours}}
        play: kidnapper
        answers: [yes, 2, wool, {Ann: no}]
        expect: {Ann: {coins: 1, wool: 0}, Ben: {coins: 4, wool: 1, merchant: Orléans}}
      - name: an empty offer is no offer
        given: {Ben: {merchant: Tours}}
        play: kidnapper
        answers: [yes, 0]
        expect: {Ben: {merchant: Orléans}}
      - name: several targets bribe one by one, each for themselves
        given: {Ann: {coins: 0}, Ben: {coins: 5}, Cat: {coins: 5}}
        play: tax-collector
        answers: [{Ben: yes}, 1, {Ann: yes}, {Cat: no}]
        expect: {Ann: {coins: 3}, Ben: {coins: 4}, Cat: {coins: 3}}

  offer a bribe: |
    require they have coins or they have goods that are not stored
    choose a number from 0 to their coins as the offer
    set their coins offered to that many
    may repeatedly put up a good that is not stored that is not in their hand

  tell the offer: |
    announce you and "offers 1 coin." if coins offered is 1
    announce you and "offers" and coins offered and "coins." if coins offered is at least 2
    announce you and "offers" and the goods in their hand and "." if there is a good in their hand

  put up {good}:
    says: offer {good}
    does: move the good to their hand

  accept {count} coins from {player as briber}:
    says: "accept the bribe from {briber} (coins: {count}, with any goods offered)"
    does: |
      announce you and "accepts."
      take count coins from the briber
      take the goods in the briber's hand
      set the briber's coins offered to 0
