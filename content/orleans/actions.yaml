# The player board: planning followers onto it, and using its actions.
basis: rulebook

kinds:
  action:
    starts in: board
    fields:
      spaces: action spaces
      works: {is: [when full, when occupied, always], default: when full}
      effect: effect

parts:
  action space:
    holds: [follower, gear wheel]
    # An open space takes any neutral follower, and an unrestricted one personal followers too.
    fields:
      need: kind of follower
      open: {is: flag, label: any}
      unrestricted: {is: flag, label: even a personal one}

actions:
  farm-house:
    name: Farm House
    each player: 1
    spaces: [boatman, craftsman]
    basis of: &pictured {spaces: {basis: secondary}}
    effect: Hire a farmer.
    examples:
      - expect: {Ann: {followers: 5, followers in bag: 1, farmers track: 1, grain: 1}}
  village:
    name: Village
    each player: 1
    spaces: [farmer, boatman, craftsman]
    basis of: *pictured
    effect: Hire a boatman, craftsman or trader.
    examples:
      - answers: [{options: [boatman, craftsman, trader], answer: boatman}]
        expect: {Ann: {coins: 7, boatmen track: 1, followers: 5}}
      - name: a finished track ends the hiring, and traders bring a tile from stack I
        given: {Ann: {boatmen track: 5}}
        answers: [{options: [craftsman, trader], answer: trader}, Hayrick]
        expect: {Ann: {place tiles: Hayrick}}
  university:
    name: University
    each player: 1
    spaces: [farmer, craftsman, trader]
    basis of: *pictured
    effect: Hire a scholar.
    examples:
      - expect: {Ann: {scholars track: 1, development: 2, followers: 5}}
  castle:
    name: Castle
    each player: 1
    spaces: [farmer, boatman, trader]
    basis of: *pictured
    effect: Hire a knight.
    examples:
      - name: only the first to reach the fourth space gains its citizen
        given: {Ann: {knights track: 3}, Ben: {knights track: 3}}
        then:
          - {play: castle, by: Ben, expect: {Ann: {citizens: 1}, Ben: {citizens: 0, knights track: 4}}}
  monastery:
    name: Monastery
    each player: 1
    spaces: [scholar, trader]
    basis of: *pictured
    effect: Hire a monk.
    examples:
      - {expect: {Ann: {followers: 5}}, check: there is a monk in Ann's bag}
  ship:
    name: Ship
    each player: 1
    spaces: [farmer, boatman, knight]
    basis of: *pictured
    effect: Travel along a waterway.
    examples:
      - answers: [{options: [Blois, Briare], answer: Blois}]
        setup: return the goods on the waterways, then place 1 wool on the Blois-Orléans waterway
        expect: {Ann: {merchant: Blois, wool: 1}}
  wagon:
    name: Wagon
    each player: 1
    spaces: [farmer, trader, knight]
    basis of: *pictured
    effect: Travel along a road.
    examples:
      - answers: [{options: [Chartres, Châteaudun, Montargis, Vierzon], answer: Chartres}]
        expect: {Ann: {merchant: Chartres}}
  guildhall:
    name: Guildhall
    each player: 1
    spaces: [farmer, craftsman, knight]
    basis of: *pictured
    effect: Build a trading station.
    examples:
      - name: Orléans holds one for each player
        then:
          - play: guildhall
          - {play: guildhall, by: Ben, expect: {Ann: {trading stations: 1}, Ben: {trading stations: 1}}}
      - name: any other town holds one in all
        given: {Ann: {merchant: Tours}, Ben: {merchant: Tours}}
        then:
          - {play: guildhall, by: Ben, expect: {Ann: {trading stations: 1}, Ben: {trading stations: 0}}}
  scriptorium:
    name: Scriptorium
    each player: 1
    spaces: [knight, scholar]
    basis of: *pictured
    effect: Gain 1 development point.
    examples:
      - expect: {Ann: {development: 1}}
  town-hall:
    name: Town Hall
    each player: 1
    works: when occupied
    spaces: [{name: any, open: true}, {name: any, open: true}]
    effect: Send envoys from this card.
    reminder: It can be used with one follower. Personal followers cannot go here.
    basis of: {details: {basis: ruling, note: Of two followers one may stay in the Town Hall for a later action.}}
    examples:
      - name: two followers may go to different deeds
        modules: []
        setup: |
          place 1 knight on the first action space on the Town Hall
          place 1 monk on the last action space on the Town Hall
        answers: [knight, base-papal-conclave-1, monk, base-peace-treaty-1]
        expect: {Ann: {coins: 10, followers: 4}}

terms:
  roles of {follower}: the trades of the follower
  a {follower} fits {action space}:
    says: the space shows that follower, or one that it can stand in for
    is: |
      the need of the action space is among the roles of the follower
      or (the action space is open and (the follower is neutral or the action space is unrestricted))
  a {card} is ready: |
    (it is when full and no action space on it is empty)
    or (it is when occupied and it has a follower)

phrases:
  assign {follower}:
    says: put {follower} on an empty action space that it can fill
    does: |
      employ the follower on an empty action space
    examples:
      - name: a monk fills any space, and nothing else fills a monk's
        given: {Ann: {place tiles: Brewery}}
        setup: gain 1 monk and 1 knight
        do: assign a monk
        answers: [brewery]
        then:
          - do: move the monk on the Brewery to their bag
          - {do: assign a knight, answers: [{options: [ship, wagon, guildhall, scriptorium, town-hall-1, town-hall-2], answer: ship}]}

  employ {follower} on {action space}:
    says: put {follower} on {action space} that it can fill
    does: |
      require the follower fits the action space
      move the follower to the action space

  use {card}:
    does: |
      require the card is ready and they can perform the card
      perform the card
      if the card is when full:
        move the followers on the card to their bag
    examples:
      - name: followers go back to the bag, and gear wheels stay
        given: {Ann: {gear wheels placed: 1}}
        setup: move their craftsman to an empty action space on the Farm House
        do: use a card on their board
        expect: {Ann: {followers in bag: 2, followers on spaces: 0, gear wheels placed: 1, farmers track: 1}}

  perform {card}: resolve the card

  hire {follower in the supply}:
    says: hire {follower}
    does: |
      require the follower is a monk or they can train on the career of the follower
      gain the follower
      train on the career of the follower
    text: >-
      Put it from the supply into your bag, advance 1 space on its track, and take the bonus shown there. Monks
      have no track and no bonus. You cannot hire at the end of the track, or if the follower, or a good, gear
      wheel or place tile that it would bring, has run out.
    basis of:
      details:
        basis: ruling
        note: >-
          An empty stack of place tiles bars a hire as other things that have run out do. The end of the development
          track bars no action.
    examples:
      - name: a hire needs its bonus
        setup: remove all grain in the supply
        do: hire a farmer
        expect: {Ann: {followers: 4, farmers track: 0}}
