// A card's face and its back. Each draws from the top left corner of the cut.

#import "words.typ": *
#import "ornament.typ": medallion, outline, panel, pattern

#let safe = 3mm // nothing to read lies nearer the cut
#let background = rgb(look.background)
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let legible(size) = calc.max(size, smallest)
#let heading-text = text.with(font: look.title_fonts, weight: "bold", number-type: "lining")
#let initial(name) = upper(name.clusters().first(default: ""))

// Everything is drawn for a poker card, and scaled by area for any other.
#let measures(style) = {
  let (width, height) = style.size.map(side => side * 1mm)
  let scale = calc.sqrt(width.mm() * height.mm() / (63 * 88))
  let margin = safe + 2.6mm * scale
  (
    width: width,
    height: height,
    scale: scale,
    head: safe + 9.4mm * scale,
    foot: safe + calc.max(3.2mm * scale, 2.7mm),
    margin: margin,
    measure: width - 2 * margin,
    small: legible(6.5pt * scale),
    text: if look.text_size == none { calc.max(10.5pt * scale, 8pt) } else { look.text_size * 1pt },
  )
}

// From `size` down to the smallest, in half points, and in larger steps while it is large.
#let sizes-from(size) = {
  while size > smallest {
    (size,)
    size -= calc.max(0.5pt, size / 20)
  }
  (smallest,)
}

#let frame(style, bleed) = {
  let m = measures(style)
  let (right, bottom) = (m.width + bleed, m.height + bleed)
  let hole = panel(safe, m.head, m.width - 2 * safe, m.height - m.head - m.foot, 2.6mm * m.scale)
  let edge = outline(((-bleed, -bleed), (right, -bleed), (right, bottom), (-bleed, bottom)))
  at(0mm, 0mm, curve(fill: rgb(style.frame), fill-rule: "even-odd", ..edge, ..hole))
  let rim = if style.frame == style.colour { 0.9pt + rgb(style.tint).darken(12%) } else {
    1.2pt + rgb(style.colour)
  }
  at(0mm, 0mm, curve(stroke: rim, ..hole))
}

#let window(style, art, emblem, letter, height) = {
  let m = measures(style)
  let width = m.width - 2 * safe
  let tint = rgb(style.tint)
  at(safe, m.head, block(width: width, height: height, clip: true, fill: tint, {
    if art != none {
      image(art, width: width, height: height, fit: "cover")
    } else {
      let shade = if style.pattern == "stars" { white } else { tint.mix((white, 45%)) }
      pattern(style.pattern, width, height, shade)
      let across = calc.min((height - 2.4mm * m.scale) * 0.76, 23mm * m.scale, width * 0.6)
      if across > 6mm {
        place(block(width: width, height: height - 2.2mm * m.scale, medallion(
          across,
          emblem,
          letter,
          background,
          rgb(style.colour),
          rgb(style.ink),
        )))
      }
    }
  }))
}

#let ribbon(style, words) = {
  let m = measures(style)
  set par(leading: 0.45em)
  block(
    width: m.width - 2 * safe,
    fill: rgb(style.colour),
    inset: (x: 1.5mm, y: 1.45mm * m.scale),
    align(center, text(
      size: legible(7pt * m.scale),
      weight: "semibold",
      tracking: 0.07em,
      fill: rgb(style.on_colour),
      upper(words),
    )),
  )
}

#let token(style, item, is-space, across) = {
  let ink = rgb(style.ink)
  let disc = block(
    width: across,
    height: across,
    radius: if is-space { 50% } else { 22% },
    fill: if is-space { white } else { rgb(style.tint).mix(white) },
    stroke: if is-space { 0.8pt + ink },
    if item.icon != none {
      place(center + horizon, image(item.icon, width: across * 0.6, height: across * 0.6, fit: "contain"))
    },
  )
  set text(size: legible(across / 3.8))
  set par(leading: 0.4em)
  let words = (item.label, set-runs(item.caption)).filter(part => part not in ("", none))
  box(inset: (x: 0.45mm), baseline: top, align(center, stack(spacing: 0.9mm, disc, ..words)))
}

#let token-row(style, row, size) = {
  let m = measures(style)
  let across = size * if row.tokens.len() > 4 { 2.05 } else { 2.6 }
  // Rows of even length look meant; a last row of one does not.
  let most = calc.max(1, int(m.measure / (across + 2mm)))
  let each = calc.ceil(row.tokens.len() / calc.ceil(row.tokens.len() / most))
  set align(center)
  if row.label != "" { par(text(size: m.small, fill: rgb(style.ink), upper(row.label))) }
  for tokens in row.tokens.chunks(each) {
    par(tokens.map(item => token(style, item, row.spaces, across)).join())
  }
}

#let mark(words, size) = box(
  stroke: 0.5pt + rgb(look.ink),
  radius: 0.6mm,
  inset: (x: 1mm, y: 0.75mm),
  text(size: size, weight: "semibold", words),
)

#let body(face, size) = {
  let (style, passages) = (face.style, face.passages)
  let lines = passages.map(passage => passage.text).flatten()
  let brief = face.window and lines.len() == passages.len() and lines.len() < 3
  set text(size: size)
  set par(leading: 0.56em, spacing: 0.88em)
  for row in face.rows { token-row(style, row, size) }
  if face.facts != () { align(center, set-lines(face.facts)) }
  set align(if brief and plain(lines).len() < 150 { center } else { left })
  for (number, passage) in passages.enumerate() {
    if number > 0 or face.rows != () {
      block(spacing: 0.7em, line(length: 100%, stroke: 0.4pt + rgb(style.tint).darken(15%)))
    }
    let lead = if passage.label != "" {
      text(weight: "bold", fill: rgb(style.ink), passage.label + ": ")
    }
    if passage.write_in {
      if lead != none { block(below: 0pt, lead) }
      write-in(if passages.len() > 1 { 2 } else { 4 })
    } else { set-lines(passage.text, lead: lead) }
  }
  if face.flavour != "" {
    align(center, par(text(size: legible(size * 0.85), style: "italic", face.flavour)))
  }
}

#let words-of(face) = {
  let lines = face.facts + face.passages.map(passage => passage.text).flatten()
  let labels = face.passages.map(passage => passage.label)
  for row in face.rows {
    labels += (row.label, ..row.tokens.map(item => item.label + " " + plain(((runs: item.caption),))))
  }
  (words: (plain(lines), face.flavour, ..labels).join(" "), depth: deepest(lines))
}

#let unfit(face, part, over: 0pt, words: ()) = [
  #metadata((id: face.id, part: part, over: over.mm(), words: words))<unfit>
]

// The name, as large as its room allows: on one line if that takes little shrinking.
#let title(face, name, width, height, largest, fill) = {
  let natural = measure(heading-text(size: largest, name)).width
  if natural * 0.82 <= width and largest * 0.82 >= smallest {
    let size = largest * calc.min(1, 0.995 * width / calc.max(natural, 1pt))
    return heading-text(size: size, fill: fill, name)
  }
  for size in sizes-from(legible(largest * 0.85)) {
    let words = par(leading: 0.36em, heading-text(size: size, fill: fill, name))
    let wide = too-wide(name, width, size, font: look.title_fonts, weight: "bold")
    let over = measure(words, width: width).height + size * 0.2 - height
    if over <= 0pt and wide == () { return words }
    if size == smallest { return unfit(face, "name", over: over, words: wide) }
  }
}

#let head(face) = {
  let m = measures(face.style)
  let (height, ink) = (m.head - safe - 1.2mm * m.scale, rgb(face.style.on_frame))
  let taken = 0mm
  if face.badge != "" {
    let (across, sign) = (height * 0.92, heading-text(size: legible(height * 0.6), face.badge))
    let width = calc.max(across, measure(sign).width + across * 0.4)
    taken = width + 1.2mm
    at(m.width - safe - width, safe + (height - across) / 2, block(
      width: width,
      height: across,
      radius: across / 2,
      fill: ink,
      align(center + horizon, text(fill: rgb(face.style.frame), sign)),
    ))
  }
  let width = calc.max(m.width - 2 * safe - 1mm - taken, 1mm)
  let name = title(face, face.name, width, height, legible(15pt * m.scale), ink)
  let side = if face.badge == "" { center } else { left }
  at(safe + 0.5mm, safe, block(width: width, height: height, align(side + horizon, name)))
}

// The game's name gives way to what matters at the table.
#let foot(style, corner) = context {
  let m = measures(style)
  let width = m.width - 2 * safe - 1mm
  set text(size: m.small, fill: rgb(style.on_frame))
  let fits = measure(look.title + corner).width + 2mm < width
  let words = if fits { look.title + h(1fr) + corner } else { h(1fr) + corner }
  at(safe + 0.5mm, m.height - m.foot + 0.95mm * m.scale, block(width: width, words))
}

#let front(face, bleed) = context {
  let (style, m) = (face.style, measures(face.style))
  let band = ribbon(style, face.ribbon)
  let marks = if face.marks != () {
    align(center, par(leading: 0.7mm, face.marks.map(words => mark(words, m.small)).join(" ")))
  }
  let gap = 2.3mm * m.scale
  let band-height = if face.ribbon == "" { 0mm } else { measure(band).height }
  let marks-height = if marks == none { 0mm } else { measure(marks, width: m.measure).height + gap / 2 }
  let room = m.height - m.head - m.foot - band-height - marks-height - 2 * gap
  let (words, depth) = words-of(face)

  // The window gives up its room before the text gets hard to read. Art always keeps some.
  let window-at(size) = if not face.window { 0mm } else {
    let wanted = if size > m.text * 0.86 { 0.3 } else if size > m.text * 0.76 { 0.2 } else { 0 }
    room * if face.art == none { wanted } else { calc.max(wanted, 0.2) }
  }
  let (content, spare, wide) = (none, 0pt, ())
  for size in sizes-from(m.text) {
    content = body(face, size)
    wide = too-wide(words, m.measure - depth * 0.95 * size, size, weight: "bold")
    spare = room - measure(content, width: m.measure).height - size * 0.2
    if spare >= window-at(size) and wide == () { break }
  }
  wide += too-wide((upper(face.ribbon), ..face.marks).join(" "), m.measure - 2mm, m.small * 1.15)
  if spare < window-at(smallest) or wide != () {
    unfit(face, "text", over: window-at(smallest) - spare, words: wide)
  }

  // Whole millimetres, so that most cards of a deck share one drawing.
  let opening = calc.floor(calc.min(spare, room * 0.54).mm()) * 1mm
  if not face.window or (face.art == none and opening < room * 0.17) { opening = 0mm }
  at(safe, m.head, rect(width: m.width - 2 * safe, height: m.height - m.head - m.foot, fill: background))
  if opening > 0mm {
    window(style, face.art, face.emblem, if face.emblem == none { initial(face.name) }, opening)
  }
  frame(style, bleed)
  head(face)
  if face.ribbon != "" { at(safe, m.head + opening, band) }
  let top-edge = m.head + opening + band-height + gap
  at(m.margin, top-edge, block(
    width: m.measure,
    height: calc.max(room - opening, 0mm),
    if face.window { align(horizon, content) } else { content },
  ))
  if marks != none {
    at(m.margin, m.height - m.foot - marks-height - gap / 4, block(width: m.measure, marks))
  }
  foot(style, face.corner)
}

#let back(face, bleed) = context {
  let (design, m) = (face.back, measures(face.style))
  let (colour, ink) = (rgb(design.style.frame), rgb(design.style.on_frame))
  let (width, height) = (m.width + 2 * bleed, m.height + 2 * bleed)
  if design.art != none {
    return at(-bleed, -bleed, image(design.art, width: width, height: height, fit: "cover"))
  }
  let shade = colour.mix((ink, if design.style.pattern == "stars" { 60% } else { 7% }))
  at(-bleed, -bleed, rect(width: width, height: height, fill: colour))
  let inset = safe + 1.2mm
  let inner = (m.width - 2 * inset, m.height - 2 * inset)
  let rim = panel(inset, inset, ..inner, 3mm * m.scale)
  let whole = outline(((safe, safe), (m.width - safe, safe), (m.width - safe, m.height - safe), (safe, m.height - safe)))
  at(inset, inset, block(width: inner.at(0), height: inner.at(1), clip: true, pattern(design.style.pattern, ..inner, shade)))
  at(0mm, 0mm, curve(fill: colour, fill-rule: "even-odd", ..whole, ..rim))
  at(0mm, 0mm, curve(stroke: 0.9pt + ink, ..rim))

  let across = calc.min(..inner) * 0.52
  let letter = if design.pile != "" and design.pile.clusters().len() < 3 { design.pile }
  let emblem = if letter == none { design.emblem }
  at(0mm, 0mm, block(width: m.width, height: m.height, medallion(
    across,
    emblem,
    if letter == none { initial(design.title) } else { letter },
    background,
    rgb(design.style.tint).darken(12%),
    rgb(design.style.ink),
  )))
  let (length, tall) = (inner.at(0) - 5mm * m.scale, (inner.at(1) - across) / 2 - 3mm * m.scale)
  let caption(y, words, size) = at((m.width - length) / 2, y, block(
    width: length,
    height: tall,
    align(center + horizon, title(face, words, length, tall, legible(size * m.scale), ink)),
  ))
  let pile = if letter == none and design.pile != "" { ": " + design.pile }
  caption(inset + 2mm * m.scale, design.title + pile, 17pt)
  caption((m.height + across) / 2 + 1mm * m.scale, look.title, 9.5pt)
}
