# In the manner of Magic: creatures with damage of their own, a boost for a turn, and a death trigger.
format: 1
pack: duel
players: [2]
periods: [turn]

resources:
  life: {plural: life, start: 20}

markers:
  damage: {is: number, of: creature}

places:
  field: {of: player, holds: [creature]}
  graveyard: {of: player, holds: [creature]}

kinds:
  creature: {goes to: field, fields: {body: number, ability: lasting effect}}
  spell: {}

figures:
  army: creatures in their field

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
