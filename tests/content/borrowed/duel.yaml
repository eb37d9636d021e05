# In the manner of Magic: creatures with damage of their own, a boost for a turn, and a death trigger.
format: 2
pack: duel
players: [2]
periods: [turn]

resources:
  life: {plural: life, start: 20}

markers:
  damage: {is: number, of: creature}

places:
  field: {of: player, holds: [creature]}
  hand: {of: player, holds: [spell], seen by: owner}
  graveyard: {of: player, holds: [creature]}

kinds:
  creature: {goes to: field, fields: {body: number, ability: lasting effect, arrival: effect}}
  spell: {goes to: hand}

figures:
  army: creatures in their field
  hand: spells in their hand

terms:
  toughness of {creature}: the body of the creature

phrases:
  bury {creature}: move the creature to the graveyard of the owner of the creature
  deal {count} wounds to {creature}: |
    set the damage of the creature to the damage of the creature plus count
    bury the creature if the damage of the creature is at least the toughness of the creature

creatures:
  newt: {name: Newt, count: 2, body: 1}
  ghoul:
    name: Ghoul
    body: 3
    ability: |
      after a player buries a creature if this card is in your field:
        you gain 1 life
    examples:
      - given: {Ann: {army: Newt}, Ben: {army: "Ghoul, Newt"}}
        play: firestorm
        expect: {Ann: {army: "", life: 20}, Ben: {army: Ghoul, life: 22}}
  stalker:
    name: Stalker
    body: 2
    arrival: Choose any player.
    ability: After the chosen player buries a creature, you gain 3 life.
    examples:
      - given: {Ann: {army: "Stalker, Newt"}}
        part: arrival
        answers: [Ben]
        then:
          - {do: bury your Newt, expect: {Ann: {life: 20}}}
          - {do: "Ben gains 1 Newt, then buries it", expect: {Ann: {life: 23}}}

spells:
  firestorm:
    name: Firestorm
    effect: |
      for each anyone's creature in a field:
        deal 2 wounds to it
    examples:
      - name: damage adds up
        given: {Ben: {army: Ghoul}}
        expect: {Ben: {army: Ghoul}}
        then:
          - {play: firestorm, expect: {Ben: {army: ""}}}
  bark-skin:
    name: Bark Skin
    effect: |
      choose a creature in your field as the ward
      during this turn:
        treat the toughness of the ward as the toughness of the ward plus 2
    examples:
      - given: {Ann: {army: Newt}, Ben: {army: Newt}}
        then:
          - {play: firestorm, expect: {Ann: {army: Newt}, Ben: {army: ""}}}
  denial:
    name: Denial
    effect: When another player plays a spell, you may discard this card from your hand to counter it.
    examples:
      - given: {Ben: {army: Newt, hand: Denial}}
        play: firestorm
        answers: [{Ben: yes}]
        expect: {Ben: {army: Newt, hand: ""}}
  stone-skin:
    name: Stone Skin
    effect: Until your next turn, treat the toughness of your creatures as 9.
    examples:
      - given: {Ann: {army: Newt}}
        then:
          - {do: end the turn}
          - {play: firestorm, by: Ben, expect: {Ann: {army: Newt}}}
          - {do: Ben ends the turn}
          - {play: firestorm, expect: {Ann: {army: ""}}}
