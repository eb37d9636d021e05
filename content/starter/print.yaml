# How the cards and sheets look. Every line here is optional.
print:
  colour: "#14706b"
  background: "#fffdf7"
  pattern: rings
  # Icons go by their names in the Lucide set. A card's icon is its picture, until it has `art`.
  icons:
    berry: {icon: cherry, colour: crimson}
    trinket: {icon: sparkles, colour: darkgoldenrod}
    ring: {icon: torus, colour: darkgoldenrod}
    spoon: {icon: utensils, colour: slategray}
    key: {icon: key-round, colour: chocolate}
    windfall: wind
    beg: hand-helping
    bargain: tag
    swap: arrow-left-right
    snatch: hand-grab
    squawk: megaphone
    pry: eye
    spring-clean: brush-cleaning
    mimic: copy
    berry-bush: shrub
  hide: [raise the alarm]
  kinds:
    card: {icon: bird}
