# What the page calls each section and key, in the order in which it shows them.
#
# A section has a `title`, the word for `one` entry, its `shelf` in the list, what it is `about`,
# help with `naming` a new entry, and the `starts` that a new entry can have.
# A key has a `label`, and may have `help`, a `group` that folds away, its `default`, and `blank`
# (what nothing means). `kind` overrules the control that its shape suggests, and `omit` leaves it
# out. `choices` labels each value, or names one of the lists in choices.py.
# `examples` start an empty rule. One is offered if the pack has all that it names in braces.

keys:
  name: {label: Name}
  plural: {label: Plural, kind: word}
  start: {label: Each player starts with, default: 0}
  seen by:
    label: Who may look
    default: everyone
    choices: {everyone: Everyone, owner: Only its owner, nobody: Nobody}
  holds: {label: What it holds, kind: ticks, choices: movables}
  capacity: {label: Room for, kind: number, default: any}
  count: {label: In the box}
  each player: {label: In each player's colour}
  starts in: {label: They start in, choices: places, blank: The supply}
  goes to: {label: "When gained, they go to", choices: places, blank: The player}
  returns to: {label: "When spent, they go to", choices: places, blank: The supply}
  fields:
    label: Fields
    one: field
    help: What each one has of its own, such as a cost. Rules can use a field by its name.
    first: number
    each: {kind: field, label: What it is, choices: types}
  says: &own
    label: Your own wording
    kind: paragraph
    group: Wording
    help: Leave it empty, and the wording follows the rule.
    wording: true
  reminder: {label: Reminder, kind: paragraph, group: Wording, wording: true}
  does: {label: Rule}
  min players: {label: Fewest players, group: &when When it is in the game}
  module: {label: Module, choices: modules, blank: None, group: *when}
  without: {label: Only without, kind: ticks, choices: modules, group: *when}
  basis: {label: Basis, group: &source Where it comes from}
  note: {label: Note, kind: paragraph, group: *source}
  basis of: {omit: true}
  examples: {omit: true}
  size: {label: Card size, choices: sizes, default: poker}
  colour: {label: Colour, kind: colour}
  pattern: {label: Pattern, default: rays}
  frame: {label: Frame, kind: picture, default: full, choices: {light: light}}
  back: {label: Back, kind: picture}
  art: {label: Pictures are, default: cropped}
  title: {label: Print each card's name, default: true}
  top left: {label: Top left corner, <<: &spot {choices: fields, once: true, group: &layout Where fields print}}
  top right: {label: Top right corner, <<: *spot}
  bottom left: {label: Bottom left corner, <<: *spot}
  bottom right: {label: Bottom right corner, <<: *spot}
  banner: {label: In the banner, <<: *spot}
  foot: {label: At the foot, <<: *spot}
  centre: {label: Large in the centre, <<: *spot}
  colour by: {label: The colour follows, <<: *spot}
  colours:
    label: Colours
    one: colour
    group: *layout
    names: field values
    first: teal
    each: &colour {kind: colour, label: Colour}

sections:
  pack:
    title: About the game
    one: the game
    shelf: The game
    keys:
      name: {}
      about: {label: In a sentence or two, kind: paragraph}
      players: {label: Numbers of players, kind: ticks, choices: seats}
      periods:
        label: Stretches of play
        help: Rules can then say “this round” or “at the end of your turn”.
      format: {omit: true}
      pack: {omit: true}
      include: {omit: true}

  game:
    title: The turn and the winner
    one: the game
    shelf: The game
    turn:
      label: On a turn
      help: What a player does. Other rules can then say “take a turn”.
      examples:
        Draw one, play one: Draw a {card}. Then discard a {card} and play it.
        Choose an action: "Choose one:\n  - Gain 1 {coin}.\n  - Draw a {card}."
        Collect: Gain 1 {coin}.
    keys:
      play:
        label: From the first turn to the last
        help: How often the players take a turn. The game ends when this does.
        examples:
          Six rounds: |-
            repeat 6 times:
              each player:
                {take a turn}
                end the turn
              end the round
          A race to 15 {points}: |-
            repeat until a player has at least 15 {points}:
              each player:
                {take a turn}
                end the turn
              end the round
          Until the {deck} runs out: |-
            repeat until the {deck} is empty:
              each player:
                {take a turn}
                end the turn
              end the round
      score:
        label: A player's score
        examples:
          Their {points}: "{points}"
          Their place on the {track}: position on the {track}
      winners:
        label: Who wins
        examples:
          The most {points}: players with the highest {points}
          The fewest {points}: players with the lowest {points}
          The furthest on the {track}: players with the highest position on the {track}
      scoring:
        label: When the game ends
        help: Any last scoring, before the winner is found.

  print:
    title: Look
    one: look
    shelf: The game
    keys:
      size: {}
      colour: {}
      background: {label: Behind the text, kind: colour}
      pattern: {}
      frame: {}
      back: {}
      title: {}
      corners: {label: Corners, default: round}
      text size: {label: Size of the text, default: 10}
      fonts:
        group: Fonts
        keys:
          title: {label: Title font, kind: font, choices: fonts, blank: The usual}
          text: {label: Text font, kind: font, choices: fonts, blank: The usual}
          more: {label: More fonts, kind: fonts, choices: fonts, help: For letters that the others lack.}
      icons:
        label: Icons
        one: icon
        group: Icons
        naming: What it stands for, such as coins. It prints beside that word.
        first: circle
        each: {kind: icon, label: Icon}
      hide: {label: Never print, choices: names, once: true, group: &sheets The sheet and the aid}
      phases: {label: Phases of a round, choices: phrases, once: true, group: *sheets}
      sheet: &chapters
        label: Chapters of the sheet
        one: chapter
        group: *sheets
        first: [play]
        each: {label: What goes in it, choices: topics, once: true}
      reference: {<<: *chapters, label: Headings of the player aid, one: heading}
      kinds: {omit: true}  # each is in the form of its kind
      boards: {omit: true}

  defaults:
    title: Ties and shortfalls
    one: the game
    shelf: The game
    about: What holds wherever a rule does not say otherwise.
    keys:
      ties:
        label: On a tie
        kind: choice
        blank: &each Each rule must say
        choices:
          share: They share the prize
          get the full prize: Each gets the full prize
          get nothing: They get nothing
          go by turn order: The earliest in turn order wins
      rounding: {label: Halves round, blank: *each, choices: {down: Down, up: Up}}
      zero places:
        label: A player with none
        kind: choice
        blank: *each
        choices: {true: Can win a prize, false: Wins no prize}
      currency: {label: The money, choices: resources, help: What “the richest” has most of.}
      shortfall:
        label: Who cannot pay
        one: shortfall
        names: payables
        first: all they have
        each:
          label: Pays
          kind: line
          help: “all they have”, “going below zero”, or a penalty such as “lose 1 point per missing”.
      spellings:
        label: Other words for things
        one: other word
        names: names
        first: []
        each: {label: Also called}

  kinds:
    title: Kinds of card
    one: kind of card
    shelf: Cards
    about: Cards of a kind have the same fields and the same look.
    naming: In the singular, such as spell or event. If there is just one kind, call it card.
    starts:
      - label: Drawn from the deck into players' hands
        is: {starts in: deck, goes to: hand, returns to: discard pile}
        places:
          deck: {pile: true, seen by: nobody, refills from: discard pile}
          discard pile: {pile: true}
          hand: {of: player, seen by: owner}
      - label: In a face-down deck of their own
        is: {starts in: "{name} deck"}
        places:
          "{name} deck": {pile: true, seen by: nobody}
      - label: In the supply, for now
    keys:
      fields: {}
      starts in: {}
      goes to: {label: "When drawn, they go to"}
      returns to: {label: "When discarded, they go to"}
      plural: {}
      lasts when discarded: {label: Lasting effects hold when discarded, group: &more More}
      holds: {label: What can lie on one, group: *more}
      capacity: {group: *more}
    look:
      colour: {}
      size: {blank: As all cards}
      pattern: {blank: As all cards}
      icon: {label: Emblem, kind: emblem}
      frame: {}
      back: {}
      title: {}
      top left: {}
      top right: {}
      bottom left: {}
      bottom right: {}
      banner: {}
      foot: {}
      centre: {}
      badge: {label: Repeated as a badge, <<: *spot}
      colour by: {}
      colours: {}
      pile: {label: Backs differ by, choices: fields, group: &piles Piles}
      piles: {label: Colours of the piles, one: pile colour, group: *piles, names: field values, first: teal, each: *colour}
      backs:
        label: Backs of the piles
        one: pile back
        group: *piles
        names: field values
        each: {kind: picture, label: Back}

  resources:
    title: Resources
    one: resource
    shelf: In the box
    about: A number that each player gains and pays, such as coins, points or health.
    naming: In the singular, such as coin.
    icon: true
    keys:
      start: {}
      limit: {label: At most, default: any}
      plural: {}
      seen by: {}

  pieces:
    title: Pieces
    one: piece
    shelf: In the box
    about: Tokens that lie somewhere and can run out, such as apples or workers.
    naming: In the singular, such as apple.
    icon: true
    starts:
      - {label: Shared by all, is: {count: 20}}
      - {label: In each player's colour, is: {each player: 5}}
    keys:
      count: {}
      each player: {}
      plural: {}
      starts in: {}
      goes to: {}
      returns to: {}
      kinds:
        label: Kinds
        one: kind
        help: Such as wood and stone, if these are goods. Each has the number above, unless it has its own.
        first: {}
        keys: {count: {}, each player: {}, plural: {}}
      fields: {}

  places:
    title: Places
    one: place
    shelf: In the box
    about: Somewhere that cards and pieces lie, such as a deck, a hand or a bag.
    starts:
      - {label: An open area that all share, holding: movables}
      - {label: An open area for each player, holding: movables, is: {of: player}}
      - {label: A face-down pile, holding: movables, is: {pile: true, seen by: nobody}}
      - {label: A face-up pile, holding: movables, is: {pile: true}}
      - {label: A hidden hand for each player, holding: movables, is: {of: player, seen by: owner}}
      - {label: A bag to draw from blind, holding: movables, is: {seen by: nobody}}
    keys:
      holds: {}
      of: {label: Whose it is, default: game, choices: {game: One for all, player: One for each player}}
      seen by: {}
      capacity: {}
      pile: {label: It is a pile, help: "Drawn from the top, and not at random."}
      refills from: {label: "When empty, it is refilled from", choices: places, blank: Nowhere}

  tracks:
    title: Tracks
    one: track
    shelf: In the box
    about: A line of spaces with a marker for each player, such as fame.
    naming: Such as fame. Rules then say “the fame track”.
    icon: true
    starts:
      - {is: {to: 10}}
    keys:
      from: {label: First space, default: 0}
      to: {label: Last space}
      circular: {label: It goes round}
      spaces:
        label: Spaces where something happens
        one: space
        naming: Its number.
        first: {}
        keys:
          effect: {label: On reaching it}
          on landing: {label: On stopping there}
      fields: {group: *more}

  markers:
    title: Markers
    one: marker
    shelf: In the box
    about: Something to remember, such as who is tired, or which round it is.
    starts:
      - {label: Yes or no for each player, is: {is: flag}}
      - {label: A number for each player, is: {is: number}}
      - {label: A number for the whole game, is: {is: number, of: game}}
    keys:
      is: {label: What it remembers, choices: memories, default: number}
      of: {label: Who has one, choices: holders, default: player}
      start: {label: At first, kind: amount, default: null}
      seen by: {}

  tables:
    title: Tables
    one: table
    shelf: In the box
    about: Rows of facts that can also hold pieces, such as the towns of a map.
    naming: In the plural, such as towns.
    keys:
      rows: {label: Rows, one: row, first: {}, keys: {}}
      fields: {label: Columns, one: column}
      row: {label: One row is called, kind: word, group: *more}
      holds: {label: What can lie in one, group: *more}
      capacity: {group: *more}

  parts:
    title: Spaces on cards
    one: sort of space
    shelf: In the box
    about: Spaces that are printed on cards, for pieces to be put on. Give a kind of card a field of them.
    naming: In the singular, such as slot.

  setup:
    title: Setup
    one: step of setup
    shelf: Rules
    about: What is done before the first turn.
    naming: Such as Deal.
    starts: &nothing
      - {is: {does: do nothing}}
    keys:
      name: {}
      does:
        examples:
          Deal a hand: Each player draws 3 {cards}.
          A little to start with: Each player gains 2 {coins}.

  rules:
    title: Standing rules
    one: rule
    shelf: Rules
    about: What holds all game long.
    starts:
      - {is: {does: "At the end of the game, do nothing."}}
    keys:
      name: {}
      does:
        help: Begin with “Whenever”, “At the end of” or “Nobody may”.

  phrases:
    title: Phrases
    one: phrase
    shelf: Rules
    about: A new action, which other rules can name.
    naming: "Write it as a rule would say it, with {count} for a number: rest for {count} rounds"
    starts: *nothing
    keys:
      does: {}
      says: {}
      text: {<<: *own, label: On the sheet, help: ""}

  terms:
    title: Terms
    one: term
    shelf: Rules
    about: A name for a number or a test that is worked out in play.
    naming: Rules can then use this name.
    starts: &one
      - {is: {is: 1}}
    keys:
      is: {label: Meaning}

  values:
    title: Values
    one: value
    shelf: Rules
    about: A name for a fixed number, or for the faces of a die.
    naming: Rules can then use this name in place of a number. For a die, call it die.
    starts: *one
    keys:
      is: {label: Value, kind: amount, help: "A number, or a list such as 12/8/4. A die is 1/2/3/4/5/6."}

  modules:
    title: Modules
    one: module
    shelf: Rules
    about: An optional part of the game. Any card or rule can then be put in it.
    keys:
      name: {}
      about: {label: In a sentence or two, kind: paragraph}
      default: {label: In the usual game}
      needs: {label: Needs, kind: ticks, choices: modules}
      excludes: {label: Cannot be used with, kind: ticks, choices: modules}

  figures:
    title: Figures
    one: figure
    shelf: Rules
    about: Something about a player that Try it shows and sets.
    starts: *one
    keys:
      is: {label: Meaning}
      fills: {label: Pieces that are added go to}
      read only: {label: It cannot be set}

# Of every card, beside the fields of its kind.
card:
  art: {label: Picture, kind: picture, default: null}
  flavour: {label: Flavour, kind: paragraph, group: Wording}
  min players: {}
  without: {}
  basis: {}
  note: {}
