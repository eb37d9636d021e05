# Rules and rulings that the pack's own examples leave out.
format: 2
variant: orleans-cases
extends: orleans
add:
  phrases:
    try the base game:
      does: do nothing
      basis: house
      examples:
        - name: each player starts with 5 coins, 10 stations, 4 followers on the market and an empty bag
          expect: {Ben: {coins: 5, merchant: Orléans, followers on market: 4, followers in bag: 0, development status: 1}}
          check: there are exactly 10 trading stations in Ben's supply
        - name: the supplies for 2
          players: 2
          modules: []
          check:
            - there are exactly 43 goods on the routes and there are exactly 35 goods in the supply
            - there are exactly 12 farmers in the supply and there are exactly 6 traders in the supply
            - there are exactly 8 monks in the supply and there are exactly 54 followers in the supply
        - name: the supplies for 3
          players: 3
          check: [there are exactly 14 farmers in the supply, there are exactly 71 followers in the supply]
        - name: the supplies for 4
          players: 4
          modules: []
          check:
            - there are exactly 52 goods on the routes and there are exactly 38 goods in the supply
            - there are exactly 16 farmers in the supply and there are exactly 88 followers in the supply
            - there are exactly 16 gear wheels in the supply and there are exactly 14 citizens in the supply
            - there are exactly 23 towns and there are exactly 29 roads and there are exactly 14 waterways
            - there are exactly 45 deed spaces on the deeds board
        - name: the census tortures a last player who has no coin
          given: {Ann: {farmers track: 1}, Ben: {farmers track: 1}, Cat: {coins: 0, grain: 1}}
          do: hold a census
          answers: [{Cat: good}]
          expect: {Cat: {coins: 0, grain: 0}}
        - name: the knights track and the room on the market limit the draw
          given:
            Ann: {knights track: 2, followers in bag: 9}
            Ben: {knights track: 5, followers in bag: 9, followers on market: 6}
          setup: move their followers to their bag
          do: each player draws new followers
          answers: [{options: [0, 1, 2, 3, 4, 5, 6], answer: 6}, {options: [0, 1, 2], answer: 2}]
        - name: a full market allows no recall
          given: {Ann: {followers on spaces: 1, followers on market: 8, followers in bag: 2}}
          do: draw new followers
          expect: {Ann: {followers on spaces: 1, followers in bag: 2}}
        - name: a part-filled action cannot be used, and keeps its follower into the next round
          setup: move their boatman to the first action space on the Farm House
          do: take actions, then end the round
          expect: {Ann: {followers on spaces: 1, farmers track: 0}}
        - name: a pass is final, and players take one action each in turn
          setup: |
            each player:
              place 1 knight on the first action space on the Scriptorium
              place 1 scholar on the last action space on the Scriptorium
            Ben places 1 scholar on the first action space on their Monastery
            Ben places 1 trader on the last action space on their Monastery
          players: 3
          do: take actions
          answers: [{Ann: no}, {Ben: scriptorium}, {Cat: scriptorium}, {Ben: monastery}]
          expect: {Ann: {development: 0}, Ben: {development: 1, followers in bag: 5}, Cat: {development: 1}}
        - name: the start player moves one seat to the left
          players: 3
          do: lead a round
          answers: [no, no, no]
          check: the start player is Ben
        - name: the farmers track pays 2 grain, 2 cheese, 2 wine, 1 wool and 1 brocade, and then ends
          setup: return the goods on the routes
          do: "repeat 9 times:\n  hire a farmer"
          expect: {Ann: {farmers track: 8, followers: 12, grain: 2, cheese: 2, wine: 2, wool: 1, brocade: 1}}
        - name: the boatmen track pays 14 coins, and a citizen to the first at its end
          given: {Ben: {boatmen track: 4}}
          do: "repeat 5 times:\n  hire a boatman\nBen hires a boatman"
          expect: {Ann: {coins: 19, citizens: 1}, Ben: {coins: 5, citizens: 0, boatmen track: 5}}
        - name: the scholars track pays 20 points, past two coin spaces and two citizens
          do: "repeat 5 times:\n  hire a scholar"
          expect: {Ann: {development: 20, coins: 12, citizens: 2, development status: 4}}
        - name: the whole development track pays 12 coins and 3 citizens
          do: gain 30 development points
          expect: {Ann: {coins: 17, citizens: 3, development status: 6}}
        - name: a scholar may be hired at the end of the development track
          given: {Ann: {development: 30}}
          play: university
          expect: {Ann: {scholars track: 1, followers: 5}}
        - name: no hire without the follower, the gear wheel or the tile
          setup: |
            remove all boatmen in the supply
            remove all gear wheels in the supply
            remove the stack I place tiles in the tile stacks
          check: Ann cannot perform the Village
        - name: a place tile whose good or gear wheel has run out cannot be used
          given: {Ann: {place tiles: [Hayrick, Laboratory]}}
          setup: remove all grain in the supply, then remove all gear wheels in the supply
          check: [Ann cannot perform the Hayrick, Ann cannot perform the Laboratory]
        - name: the Guildhall needs an unbuilt station
          setup: remove all trading stations in their supply
          check: Ann cannot perform the Guildhall
        - name: of two goods on a route she takes one
          setup: |
            return the goods on the Blois-Orléans waterway
            place 1 wool and 1 wine on the Blois-Orléans waterway
          play: ship
          answers: [Blois, {options: [wine, wool], answer: wool}]
          expect: {Ann: {wool: 1, wine: 0}}
        - name: Chinon and Châtellerault are joined twice
          given: {Ann: {merchant: Châtellerault}, Ben: {coins: 0}}
          play: bon-voyage
          answers: [yes, {options: [Argenton, chinon-road, chinon-waterway], answer: chinon-road}]
        - name: a follower not sent stays on the Town Hall
          modules: []
          setup: place 1 knight on the first action space on the Town Hall, then place 1 monk on the last action space on the Town Hall
          do: use the Town Hall
          answers: [knight, base-papal-conclave-1, no]
          expect: {Ann: {coins: 8, followers on spaces: 1}}
        - name: a waiting wheel is placed after passing
          given: {Ann: {gear wheels waiting: 1}}
          do: pass
          answers: [village]
          expect: {Ann: {gear wheels placed: 1}}
        - name: no wheel on a monk's space, a lone space, a full space or an open one
          given: {Ann: {place tiles: [Cellar, Hayrick, Gunpowder Tower]}}
          setup: move their boatman to the first action space on the Farm House
          check:
            - the first action space on the Cellar is not wheelable and the last action space on the Cellar is wheelable
            - no action space on the Hayrick is wheelable and no action space on the Gunpowder Tower is wheelable
            - no action space on the Town Hall is wheelable and the first action space on the Farm House is not wheelable
        - name: a Laboratory wheel counts as the first
          play: laboratory
          then:
            - do: mount gear wheels
              answers: [&farmer-spaces {options: [village, university, castle, ship, wagon, guildhall, no], answer: ship}]
            - {do: "receive a gear wheel, then mount gear wheels", answers: [scriptorium-1]}
        - name: what torture takes leaves the game
          players: 4
          modules: []
          given: {Ann: {gear wheels waiting: 1, followers in bag: 1, trading stations: 1, development: 9, grain: 1}}
          setup: move their followers to their bag
          do: suffer torture for 5
          answers: [gear wheel, follower, a built, development, good]
          expect: {Ann: {gear wheels: 0, followers: 4, trading stations: 0, development: 8, development status: 2}}
          check:
            - there are exactly 15 gear wheels in the supply and there are exactly 87 followers in the supply
            - there are exactly 9 trading stations in Ann's supply and there are exactly 37 goods in the supply
        - name: giving up the Brasserie gives up its goods
          setup: acquire the Brasserie
          do: suffer torture for 1
          answers: [{options: [unbuilt, place tile], answer: place tile}]
          expect: {Ann: {cheese: 0, wine: 0, score: 5}}
        - name: the Brasserie's goods are taxed and scored, but pay no Dues
          setup: acquire the Brasserie
          play: goods-tax
          expect: {Ann: {coins: 4, score: 14}}
          then: [{play: dues, answers: [unbuilt, unbuilt, unbuilt, unbuilt, unbuilt], expect: {Ann: {cheese: 2, wine: 2}}}]
        - name: the Brasserie's goods fill no order
          setup: acquire the Brasserie, then move the Order for Orléans to the order display
          check: Ann cannot fulfil the Order for Orléans
        - name: School and Herb Garden neither chain nor work on the deeds board
          given: {Ann: {place tiles: [School, Herb Garden]}}
          setup: gain 1 scholar and 1 boatman
          check:
            - the roles of Ann's first boatman do not include a knight
            - Ann cannot send their scholar to a deed space on Coinage
            - Ann cannot send their neutral boatman to a deed space on Coinage
        - name: the Pharmacy takes a personal follower, and may be used for nothing
          given: {Ann: {place tiles: Pharmacy, coins: 0}}
          do: assign their farmer
          answers: [pharmacy]
          check: Ann can use the Pharmacy
        - name: the Bathhouse puts nobody on itself, even when the Court performs it empty
          given: {Ann: {place tiles: Bathhouse}}
          setup: gain 1 scholar
          play: bathhouse
          answers: [{options: [monastery, scriptorium, town-hall-1, town-hall-2], answer: monastery}]
        - name: a follower left on the Gunpowder Tower can be planned elsewhere next round
          given: {Ann: {place tiles: Gunpowder Tower, followers on market: 8}}
          setup: place 1 knight on the first action space on the Gunpowder Tower, then place 1 monk on the last action space on the Gunpowder Tower
          do: draw new followers
          expect: {Ann: {followers on market: 10}}
        - name: the Gunpowder Tower makes 10 market spaces, and no more
          given: {Ann: {place tiles: Gunpowder Tower, followers on market: 10}}
          setup: place 1 knight on the first action space on the Gunpowder Tower
          do: draw new followers
          expect: {Ann: {followers on market: 10, followers in bag: 1}}
        - name: the Sacristy does not stop a whole-round event
          given: {Ann: {place tiles: Sacristy}}
          setup: place 1 monk on the Sacristy, then move Crusade to the hour glass stack
          do: turn the hour glass, then meet the event
          check: [Ann cannot hire a knight, Ann cannot use the Sacristy]
        - name: a follower lost to the plague can be hired again, and no marker moves
          modules: []
          given: {Ann: {knights track: 1}}
          setup: gain 1 knight, then remove all knights in the supply
          play: base-plague
          expect: {Ann: {followers: 4, knights track: 1}}
          check: Ann can hire a knight

    try the orders:
      does: do nothing
      basis: house
      examples:
        - name: one order ends her round, though another order and another action are ready
          given: {Ann: {cheese: 2, wine: 2, gear wheels waiting: 1}}
          setup: |
            move the Order for Orléans to the order display
            place 1 knight on the first action space on the Scriptorium
            place 1 scholar on the last action space on the Scriptorium
            place 1 scholar on the first action space on the Monastery
            place 1 trader on the last action space on the Monastery
            move tax-a to the current event
          do: take actions
          answers: [scriptorium, Orléans, village]
          expect: {Ann: {cheese: 1, wine: 1, followers on spaces: 2, gear wheels placed: 1}}
          then: [{do: meet the event, expect: {Ann: {coins: 2}}}]
        - name: no order after a pass, or after an event's move
          given: {Ann: {cheese: 1, wine: 1, merchant: Tours, coins: 0}}
          setup: move the Order for Orléans to the order display
          play: summoning
          then: [{do: take actions, expect: {Ann: {merchant: Orléans, orders: ""}}}]
        - name: a Town Hall action that moves twice is checked once, at its end
          given: {Ann: {grain: 1, cheese: 1, wine: 2, brocade: 1}}
          setup: |
            return the goods on the waterways
            move the Order for Blois to the order display
            move the Order for Tours to the order display
            place 1 boatman on the first action space on the Town Hall
            place 1 boatman on the last action space on the Town Hall
          do: use the Town Hall
          answers: [1, towing-service-1, Blois, boatman, towing-service-2, Tours, {options: [Tours, no], answer: Tours}]
          expect: {Ann: {orders: Order for Tours}}
        - name: an order is not multiplied by status, nor lost to torture
          given: {Ann: {orders: Order for Vierzon, development: 25}}
          setup: remove all trading stations in their supply
          play: torture
          expect: {Ann: {score: 17}}

    try the events:
      does: do nothing
      basis: house
      examples:
        - name: 16 of the 34 tiles stay out
          check: there are exactly 16 events in the supply
        - name: under Silentium the census is held and monks may be hired
          given: {Ann: {farmers track: 1}}
          setup: place 1 scholar on the first action space on the Monastery, then place 1 trader on the last action space on the Monastery
          do: lead a round
          answers: [no, no, no, monastery]
          expect: {Ann: {coins: 6, followers: 7}}
        - name: Indulgence ignores the track
          given: {Ann: {knights track: 5}, Ben: {coins: 1}}
          play: indulgence
          answers: [yes, knight]
          expect: {Ann: {followers: 5, coins: 3}}
        - name: Training's bonus cannot fund its price
          given: {Ann: {coins: 1}, Ben: {coins: 0}}
          play: training
          expect: {Ann: {coins: 1, boatmen track: 0}}
        - name: Training needs the bonus, and wins citizens
          given: {Ann: {knights track: 3}, Ben: {coins: 0}}
          setup: remove all grain in the supply
          play: training
          answers: [yes, {options: [boatmen, craftsmen, traders, scholars, knights], answer: knights}]
          expect: {Ann: {citizens: 1, followers: 4}}
        - name: a wheel from Training may be placed at once
          given: {Ben: {coins: 0}}
          play: training
          answers: [yes, craftsmen, *farmer-spaces]
          expect: {Ann: {gear wheels placed: 1}}
        - name: goods paid to Harvest, Retraining and Dues go back to the supply
          given: {Ann: {grain: 1, coins: 0, brocade: 2}, Ben: {coins: 20}}
          setup: remove all goods in the supply
          play: harvest-b
          then:
            - {play: retraining}
            - {play: dues, check: there are exactly 3 goods in the supply}
        - name: Bon Voyage takes roads and waterways alike
          given: {Ben: {coins: 1}}
          play: bon-voyage
          answers: [yes, {options: [Chartres, Châteaudun, Montargis, Vierzon, Blois, Briare], answer: Vierzon}]
        - name: under Conference her scholars fill spaces, and the University may be planned
          setup: gain 1 scholar
          play: conference
          then:
            - {do: assign their scholar, answers: [scriptorium]}
            - {do: assign their farmer, answers: [university], expect: {Ann: {followers on spaces: 2}}}
        - name: under Crusade a knight fills a space, and the Traitor may step on his track
          modules: [events, intrigue]
          setup: gain 1 knight
          play: crusade
          then:
            - {do: assign their knight, answers: [scriptorium]}
            - {play: traitor, answers: [knights], expect: {Ann: {knights track: 1}}}
        - name: Fishing Grounds pays 2, 3, 5 and 5 at steps 1, 2, 4 and 5
          given: {Ann: {boatmen track: 1}, Ben: {boatmen track: 2}, Cat: {boatmen track: 4}, Dan: {boatmen track: 5}}
          play: fishing-grounds
          expect: {Ann: {coins: 7}, Ben: {coins: 8}, Cat: {coins: 10}, Dan: {coins: 10}}
        - name: a Wedding does not cut the next draw
          given: {Ann: {followers in bag: 9}}
          setup: move their followers to their bag
          play: wedding
          then: [{do: draw new followers, answers: [{options: [0, 1, 2, 3, 4], answer: 4}]}]
        - name: under Sabotage followers stay, a new wheel blocks too, and so is the Court barred
          players: 3
          given: {Ann: {gear wheels placed: 1}}
          setup: move their craftsman to an empty action space on the Farm House
          play: sabotage
          then:
            - {do: use the Farm House, expect: {Ann: {followers on spaces: 1, farmers track: 0}}}
            - {do: "receive a gear wheel, then mount gear wheels", answers: [*farmer-spaces]}
            - play: court-of-lay-assessors
              part: completion
              answers: [{options: [village, university, castle, monastery, wagon, guildhall, scriptorium], answer: castle}]
        - name: under Amnesty one hire can ready the next action, but not refill its own
          setup: |
            place 1 scholar on the first action space on the Monastery
            place 1 trader on the last action space on the Monastery
            move their boatman to the first action space on the Farm House
          play: amnesty
          then:
            - {do: use the Monastery, answers: [yes, farm-house], expect: {Ann: {followers on spaces: 2, followers in bag: 2}}}
            - do: use the Farm House
              answers: [yes, {options: [village, university, castle, ship, wagon, guildhall, town-hall-1, town-hall-2], answer: ship}]
              expect: {Ann: {followers on spaces: 1, followers in bag: 4}}
        - name: under Amnesty no suitable space means no question
          setup: |
            for each (action space where it is open or its need is a knight):
              place 1 monk on it
          play: amnesty
          then: [{play: castle, expect: {Ann: {followers in bag: 1}}}]
        - name: the first-wheel rule does not come back after Malfunction
          setup: receive a gear wheel
          do: mount gear wheels
          answers: [ship]
          then:
            - {play: malfunction, expect: {Ann: {gear wheels: 0}}}
            - {do: "receive a gear wheel, then mount gear wheels", answers: [scriptorium-1]}
        - name: after Vacation there is one census, and the next tile is met in phase 6
          given: {Ann: {farmers track: 1}}
          setup: move tax-a to the hour glass stack, then move Vacation to the hour glass stack
          do: lead a round
          answers: [no, no]
          expect: {Ann: {coins: 3}, Ben: {coins: 2}}
        - name: Book Fire from the later stars, and across coin spaces
          given: {Ann: {development: 30}, Ben: {development: 22}, Cat: {development: 15}, Dan: {development: 13}}
          play: book-fire
          expect: {Ann: {development: 22}, Ben: {development: 15}, Cat: {development: 9}, Dan: {development: 9}}
        - name: in the uprising a farmer stands in neither for a deed nor for Alchemy
          setup: gain 1 farmer
          play: peasant-uprising
          then:
            - {do: end the planning, check: Ann cannot send their neutral farmer to a deed space on Coinage}
            - play: alchemy
              answers: [yes, {options: [village, university, castle, ship, wagon, guildhall, town-hall-1, town-hall-2], answer: town-hall-1}]
            - {do: end the round, expect: {Ann: {followers on spaces: 1}}}
        - name: Technology Tax counts a wheel on a place tile
          given: {Ann: {place tiles: Library, craftsmen track: 3}}
          setup: place 1 gear wheel on the first action space on the Library
          play: technology-tax
          expect: {Ann: {coins: 4}}
        - name: Famine reaches action spaces and place tiles
          given: {Ann: {place tiles: Brewery}}
          setup: place 1 monk on the Brewery, then place 1 knight on the first action space on the Scriptorium
          play: famine
          expect: {Ann: {followers: 4}}

    try the Trade board:
      does: do nothing
      basis: house
      examples:
        - name: a deed whose bonus is useless may still be filled, and pays its citizen
          given: {Ann: {merchant: Chartres}}
          setup: gain 3 boatmen
          do: "repeat 3 times:\n  send their first neutral boatman to the first free deed space on Towing Service"
          expect: {Ann: {citizens: 1, followers: 4, merchant: Chartres}}
        - name: Town Charter takes a follower at 0 steps, or with an empty stack
          given: {Ben: {traders track: 1}}
          setup: gain 1 knight, then Ben gains 1 trader, then remove the stack I place tiles in the tile stacks
          do: |
            Ben sends their neutral trader to a deed space on Town Charter
            Ann sends their knight to a deed space on Town Charter
          expect: {Ann: {citizens: 1, place tiles: ""}, Ben: {followers: 4, place tiles: ""}}
        - name: a space whose good is missing gives nothing
          setup: gain 1 craftsman, then return the goods on Thanksgiving
          do: send their neutral craftsman to a deed space on Thanksgiving
          expect: {Ann: {wine: 0, followers: 4}}
        - name: Alchemy may be declined
          setup: gain 1 knight
          play: alchemy
          answers: [no]
          expect: {Ann: {followers in bag: 1}}
        - name: a follower that Alchemy puts on the Town Hall waits for a later action
          setup: gain 1 knight, then place 1 monk on the first action space on the Town Hall
          do: use the Town Hall
          answers: [alchemy-1, yes, town-hall-1]
          expect: {Ann: {followers on spaces: 1, followers: 5}}
          check: Ann can use the Town Hall
        - name: the Court performs a place tile, but not the Town Hall, the Tower or the Sacristy
          players: 3
          given: {Ann: {place tiles: [Brewery, Gunpowder Tower, Sacristy]}}
          setup: place 1 monk on the first action space on the Town Hall, then place 1 monk on the Sacristy
          play: court-of-lay-assessors
          part: completion
          answers:
            - options: [farm-house, village, university, castle, monastery, ship, wagon, guildhall, scriptorium, brewery]
              answer: brewery
          expect: {Ann: {coins: 7}}
        - name: with no possible action the Court's bonus lapses
          players: 3
          setup: remove the actions on their board
          play: court-of-lay-assessors
          part: completion
          expect: {Ann: {coins: 5}}
        - name: Research loses steps past the end
          players: 3
          given: {Ann: {development: 29}}
          play: research
          expect: {Ann: {development: 30}}
        - name: Towing may be declined, and an empty waterway may be used
          setup: return the goods on the waterways
          play: towing-service
          answers: [no]
          then: [{play: towing-service, answers: [Blois], expect: {Ann: {merchant: Blois}}}]
        - name: Architecture builds nothing without a station in stock, or beside her own
          given: {Ann: {place tiles: Tavern}}
          setup: build a trading station, then Ben removes all trading stations in their supply
          play: architecture
          part: completion
          then:
            - {play: architecture, part: completion, by: Ben, expect: {Ann: {trading stations: 1}, Ben: {trading stations: 0}}}
        - name: Navigation's wheel obeys the first-wheel rule, and waits if it has no space
          play: navigation
          then:
            - {do: mount gear wheels, answers: [*farmer-spaces]}
            - {do: Ben removes the actions on their board}
            - {play: navigation, by: Ben}
            - {do: Ben passes, expect: {Ben: {gear wheels waiting: 1}}}

    try the Intrigue board:
      does: do nothing
      basis: house
      examples:
        - name: a follower sent with no victim earns its coin and the completion
          modules: [intrigue]
          setup: gain 1 boatman and 1 knight and 1 farmer and 1 monk
          check: Ann cannot send their monk to a deed space on Kidnapper
          then:
            - do: |
                send their neutral boatman to a deed space on Kidnapper
                send their knight to a deed space on Kidnapper
                send their neutral farmer to a deed space on Kidnapper
              expect: {Ann: {coins: 8, citizens: 1}}
        - name: a victim must be named, may have passed, and is not replaced after a bribe
          given: {Ben: {merchant: Tours}, Cat: {merchant: Blois}}
          setup: Ben passes
          play: kidnapper
          answers: [{options: [Ben, Cat], answer: Ben}, {Ben: yes}, 1, {Ann: yes}]
          expect: {Ann: {coins: 7}, Ben: {coins: 4, merchant: Tours}, Cat: {merchant: Blois}}
        - name: targets bribe in turn order from the sender, and one with nothing loses nothing
          given: {Ann: {grain: 1}, Dan: {coins: 0}}
          setup: Dan removes all trading stations in their supply
          play: torturer
          by: Ben
          answers: [{Cat: no}, {Ann: yes}, 0, grain, {Ben: yes}]
          expect: {Ann: {grain: 0}, Ben: {coins: 6, grain: 1}, Cat: {coins: 5}}
          check: [there are exactly 9 trading stations in Cat's supply, there are exactly 10 trading stations in Ann's supply]
        - name: the Fraud picks both goods, and takes the prize even if it was offered in vain
          given: {Ann: {grain: 1, cheese: 1}, Ben: {wool: 1, wine: 1, coins: 0}}
          play: fraud
          answers: [{Ann: wool}, {Ann: cheese}, {Ben: yes}, wool, no, {Ann: no}]
          expect: {Ann: {grain: 1, cheese: 0, wool: 1}, Ben: {cheese: 1, wine: 1, wool: 0}}
        - name: the Fraud swaps nothing if the others have no goods
          given: {Ann: {grain: 1}}
          play: fraud
          expect: {Ann: {grain: 1}}
        - name: the Arsonist picks among several
          players: 3
          setup: each player builds a trading station
          play: arsonist
          answers: [{options: [Ben, Cat], answer: Cat}, no]
          expect: {Ann: {trading stations: 1}, Ben: {trading stations: 1}, Cat: {trading stations: 0}}
        - name: a station saved by a bribe blocks the Arsonist's own
          players: 3
          given: {Ann: {merchant: Tours}}
          setup: Ben places 1 trading station in Tours
          play: arsonist
          answers: [yes, 1, yes]
          then: [{part: completion, play: arsonist, expect: {Ann: {trading stations: 0}, Ben: {trading stations: 1}}}]
        - name: the Hangman's victim goes to the supply
          setup: Ben gains 1 knight, then remove all knights in the supply
          play: hangman
          answers: [no]
          check: there is a knight in the supply
          then: [{play: hangman, answers: [no], expect: {Ann: {coins: 9}, Ben: {followers: 4}}}]
        - name: the Saboteur cannot hit a gear wheel or the market
          given: {Ben: {gear wheels placed: 1}}
          play: saboteur
          expect: {Ann: {coins: 6}, Ben: {gear wheels placed: 1, followers on market: 4}}
        - name: the Sacristy does not stop a character
          given: {Ben: {place tiles: Sacristy}}
          setup: Ben places 1 monk on the Sacristy
          play: tax-collector
          answers: [no]
          expect: {Ben: {coins: 3}}
        - name: the Spy's wheel lands on the very same space, and works at once
          players: 3
          setup: |
            Ben places 1 gear wheel on the last action space on their Scriptorium
            Ann places 1 knight on the first action space on their Scriptorium
          play: spy
          answers: [no]
          check: Ann can use the Scriptorium
        - name: the Spy cannot add a second wheel to an action, nor take a waiting one
          players: 3
          given: {Ben: {gear wheels waiting: 1}}
          setup: |
            Ben places 1 gear wheel on the last action space on their Scriptorium
            Ann places 1 gear wheel on the first action space on their Scriptorium
          play: spy
          expect: {Ben: {gear wheels: 2}}
        - name: the Spy's completion needs a wheel in the supply
          players: 3
          setup: remove all gear wheels in the supply
          play: spy
          part: completion
          expect: {Ann: {gear wheels: 0}}
        - name: the Traitor picks a follower track that she has not finished
          given: {Ann: {boatmen track: 5, farmers track: 8}}
          play: traitor
          answers: [{options: [craftsmen, traders, scholars, knights], answer: knights}]
        - name: a bribe stops only the Traitor's push
          given: {Ben: {knights track: 2}, Cat: {knights track: 1}}
          play: traitor
          answers: [knights, {options: [Ben, Cat], answer: Ben}, yes, 1, yes]
          expect: {Ann: {knights track: 1, coins: 6}, Ben: {knights track: 2}}
        - name: the Traitor leaves a citizen for the next to arrive
          given: {Ann: {knights track: 3}, Ben: {knights track: 3}}
          play: traitor
          answers: [knights]
          then: [{play: castle, by: Ben, expect: {Ann: {citizens: 0, knights track: 4}, Ben: {citizens: 1}}}]
        - name: the Traitor's victim keeps a bonus, and earns it again
          setup: Ben hires a boatman
          play: traitor
          answers: [boatmen, no]
          expect: {Ben: {coins: 7, boatmen track: 0}}
          then: [{do: Ben hires a boatman, expect: {Ben: {coins: 9}}}]
