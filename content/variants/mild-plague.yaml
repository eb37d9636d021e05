# Changes one card.
format: 2
variant: mild-plague
extends: orleans
about: A doctor's fee keeps the Plague from your door.

change:
  plague:
    effect: Each player either pays 3 coins or loses a follower blind.
    examples:
      - name: Ann pays the doctor, and Ben takes his chance
        given: {Ann: {coins: 5, followers in bag: 2}, Ben: {coins: 5, followers in bag: 2}}
        answers: [pay, lose]
        expect: {Ann: {coins: 2, followers: 6}, Ben: {coins: 5, followers: 5}}
      - name: without the fee there is no choice, and no torture
        given: {Ann: {coins: 2, followers in bag: 1}, Ben: {coins: 3, followers in bag: 1}}
        answers: [{Ben: pay}]
        expect: {Ann: {coins: 2, followers: 4}, Ben: {coins: 0, followers: 5}}
