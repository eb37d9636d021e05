// The measurements and colours of each style of card, and what fronts and backs share.
// Functions take a style by its number: Typst remembers calls, and hashes their arguments to do so.

#import "words.typ": *
#import "ornament.typ": layer

#let safe = 3mm // nothing to read lies nearer the cut
#let background = rgb(look.background)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let initial(name) = upper(name.first(default: ""))

// Everything is drawn for a poker card, and scaled by area for any other.
#let designs = look.styles.map(((size, pattern, headed, ..colours)) => {
  let (width, height) = size.map(side => side * 1mm)
  let scale = calc.sqrt(size.product() / (63 * 88))
  let margin = safe + 2.6mm * scale * calc.min(scale, 1)
  let foot = safe + calc.max(3.2mm * scale, 2.7mm)
  let text = if look.text_size == none { calc.max(10pt * scale, 8pt) } else {
    look.text_size * 1pt
  }
  (
    ..colours.pairs().map(((name, code)) => (name, rgb(code))).to-dict(),
    pattern: pattern,
    width: width,
    height: height,
    scale: scale,
    head: if headed { safe + 9.4mm * scale } else { foot },
    title: 8.2mm * scale,
    foot: foot,
    gap: 2.8mm * scale * calc.min(scale, 1),
    slit: 11mm * scale, // the least that is worth calling a window
    margin: margin,
    panel: width - 2 * safe,
    measure: width - 2 * margin,
    small: legible(6.5pt * scale),
    text: text,
  )
})

#let to-the-edge(style, bleed, picture) = {
  let d = designs.at(style)
  let whole = (width: d.width + 2 * bleed, height: d.height + 2 * bleed)
  layer(-bleed, -bleed, block(..whole, image(picture, fit: "cover", ..whole)))
}

// From `size` down to the smallest, in half points, and in larger steps while it is large.
#let sizes-from(size) = {
  while size > smallest {
    (size,)
    size -= calc.max(0.5pt, size / 20)
  }
  (smallest,)
}

// A name, as large as its room allows: on one line if that takes little shrinking.
#let title(id, name, width, height, largest, fill) = {
  let natural = measure(heading-text(size: largest, name)).width
  let share = calc.min(1, 0.995 * width / calc.max(natural, 1pt))
  if share >= 0.82 and largest * share >= smallest and "\n" not in name {
    return heading-text(size: largest * share, fill: fill, name)
  }
  let breaks = regex("[-\n\u{e00}-\u{eff}\u{2e80}-\u{d7af}]") // besides spaces
  let spaced = name.replace(breaks, found => found.text + " ")
  for size in sizes-from(legible(largest * 0.85)) {
    let words = par(leading: size * 0.34, heading-text(size: size, fill: fill, name))
    let over = measure(words, width: width).height + size * 0.2 - height
    let wide = too-wide(spaced, width, size, font: look.title_fonts, weight: "bold")
    if over <= 0pt and wide == () { return words }
    if size == smallest { return unfit(id, "name", over: over, words: wide) }
  }
}
