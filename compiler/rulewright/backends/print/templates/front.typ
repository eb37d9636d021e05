// A card's face, drawn from the top left corner of the cut.

#import "design.typ": *
#import "body.typ": body
#import "ornament.typ": device, layer, medallion, outline, panel, pattern

#let frame(style, bleed, top) = {
  let d = designs.at(style)
  let (right, bottom) = (d.width + bleed, d.height + bleed)
  let hole = panel(safe, top, d.panel, d.height - top - d.foot, 2.6mm * d.scale)
  let edge = outline(((-bleed, -bleed), (right, -bleed), (right, bottom), (-bleed, bottom)))
  let rim = if d.frame == d.colour { 0.9pt + d.tint.darken(12%) } else { 1.2pt + d.colour }
  layer(0mm, 0mm, curve(fill: d.frame, fill-rule: "even-odd", ..edge, ..hole))
  layer(0mm, 0mm, curve(stroke: rim, ..hole))
}

#let ribbon(style, words, edged: true) = {
  let d = designs.at(style)
  if words == "" { return rect(width: d.panel, height: 0.6mm, fill: d.colour) }
  set par(leading: 0.45em)
  set text(size: legible(7pt * d.scale), weight: "semibold", tracking: 0.07em, fill: d.on_colour)
  let inset = (x: 1.5mm, y: 1.45mm * d.scale)
  let edges = if edged and d.band != d.colour { (y: 0.6pt + d.colour) }
  block(width: d.panel, fill: d.band, stroke: edges, inset: inset, align(center, upper(words)))
}

#let marks(style, names) = if names != () {
  let d = designs.at(style)
  set text(size: d.small, weight: "semibold")
  let mark = box.with(stroke: 0.5pt + rgb(look.ink), radius: 0.6mm, inset: (x: 1mm, y: 0.75mm))
  block(width: d.panel, inset: (x: d.margin - safe, bottom: d.gap * 0.7), {
    align(center, par(leading: 0.7mm, names.map(mark).join(" ")))
  })
}

// The game's name, or an expansion's own, gives way to what matters at the table.
#let foot(style, corner) = {
  let d = designs.at(style)
  let small = text.with(size: d.small, fill: d.on_frame)
  let width = d.panel - 1mm
  let name = look.title.split(": ").last()
  if measure(small(name + corner)).width + 2mm > width { name = none }
  let y = d.height - d.foot + 0.95mm * d.scale
  layer(safe + 0.5mm, y, block(width: width, height: d.foot, small(name + h(1fr) + corner)))
}

// Measuring lays text out a second time. So a card is first set by guess, with a tripwire at the
// end of its name and of its body; card_pages.py has any card that runs past one set by measure.
#let tripwire(id, right, bottom) = [#metadata((id, right, bottom))<tripwire>]

#let badge(style, words) = {
  let d = designs.at(style)
  let across = d.title * 0.92
  let (ink, fill) = if d.band == d.colour { (d.frame, d.on_frame) } else { (d.on_frame, none) }
  let sign = heading-text(size: legible(d.title * 0.6), fill: ink, words)
  let length = calc.max(across, measure(sign).width + across * 0.4)
  let rim = if fill == none { 0.8pt + ink }
  let disc = block.with(width: length, height: across, radius: across / 2, fill: fill, stroke: rim)
  let (x, y) = (d.width - safe - length, safe + (d.title - across) / 2)
  (length + 1mm, layer(x, y, disc(align(center + horizon, sign))))
}

// The heights of the ribbon, and of what it and the marks leave for the window and the body.
#let heights(style, words, names) = {
  let d = designs.at(style)
  let (band, below) = (ribbon(style, words), marks(style, names)).map(part => measure(part).height)
  (band, calc.max(d.height - d.head - d.foot - band - below - 2 * d.gap, 0mm))
}

#let crowded(style, words, names) = {
  let d = designs.at(style)
  too-wide((upper(words), ..names).join(" "), d.measure - 2mm, d.small * 1.15)
}

// The sizes to try, each with the height that it must leave for the window. An emblem gives way
// before the text shrinks at all, but art always keeps some room.
#let attempts(style, windowed, has-art, room) = {
  let d = designs.at(style)
  let sizes = sizes-from(d.text)
  // Cards of text alone are read as a set, so none starts much larger than the fullest ends.
  if not windowed { return sizes-from(calc.min(d.text, 8pt)).map(size => (size, 0mm)) }
  sizes.map(size => (size, if has-art { room * 0.2 } else { 0mm }))
}

// The first size at which the body fits, its height, and a report if it never fits.
#let measured(face, room) = {
  let d = designs.at(face.style)
  let sizes = attempts(face.style, face.window, face.art != none, room)
  for (number, (size, kept)) in sizes.enumerate(start: 1) {
    let wide = too-wide(face.words, d.measure - face.depth * indent * size, size, weight: "bold")
    let height = measure(body(face, size), width: d.measure).height
    let over = height + size * 0.2 + kept - room
    if over <= 0pt and wide == () { return (size, height, none) }
    if number == sizes.len() {
      return (size, height, unfit(face.id, "text", over: over, words: wide))
    }
  }
}

// All but the words that differ from card to card, once the window's height is known.
#let furniture(style, bleed, (art, emblem, letter), words, band, opening) = {
  let d = designs.at(style)
  let emblazoned = art == none and opening > 0mm
  let across = calc.min(opening * 0.76, 23mm * d.scale, d.panel * 0.6)
  let spot = (d.width / 2, d.head + opening / 2, across)
  let strip = block(width: d.panel, height: band, ribbon(style, words, edged: opening > 0mm))
  let night = d.pattern == "stars" and d.frame == d.colour
  let (sky, shade) = if night { (d.colour.mix((d.tint, 30%)).saturate(35%), white) } else {
    (d.tint, d.tint.mix((white, 45%)))
  }
  block(width: 0mm, height: 0mm, spacing: 0mm, {
    layer(safe, d.head, rect(width: d.panel, height: d.height - d.head - d.foot, fill: background))
    layer(safe, d.head, block(width: d.panel, height: opening, clip: true, fill: sky, {
      if emblazoned { pattern(d.pattern, d.panel, opening, shade) }
      if art != none { image(art, width: d.panel, height: opening, fit: "cover") }
    }))
    if emblazoned { medallion(..spot, background, d.colour) }
    let ribbon = layer(safe, d.head + opening, strip)
    // With no window, the ribbon joins the head.
    if opening > 0mm { ribbon + frame(style, bleed, d.head) } else {
      frame(style, bleed, d.head + band) + ribbon
    }
    if night and opening > 0mm {
      layer(safe, d.head + opening, line(length: d.panel, stroke: 0.5pt + d.tint.darken(12%)))
    }
  })
  if emblazoned { device(..spot, emblem, letter, d.ink) }
}

// `x` and `y` are where the card lies on its page, for the tripwires.
#let front(face, bleed, x, y) = context {
  let (id, name, style, ribbon: words) = face
  let d = designs.at(style)
  let (band, room) = heights(style, words, face.marks)

  let narrowest = d.measure - face.depth * indent * d.text
  let guess = (face.paragraphs * 0.8 + face.bulk * d.text * 0.47 / narrowest) * d.text * 1.22
  let suspect = may-be-wide(face.longest, narrowest, d.text)
  let guessing = face.plain and guess < room * 0.6 and not suspect
  let (size, height, report) = if guessing { (d.text, guess, none) } else { measured(face, room) }

  // In whole millimetres, so that most cards of a deck share one drawing.
  let opening = calc.floor(calc.clamp((room - height).mm(), 0, room.mm() * 0.54)) * 1mm
  if not face.window or (face.art == none and opening < d.slit - 1mm) { opening = 0mm }
  let picture = (face.art, face.emblem, if face.emblem == none { face.letters })
  furniture(style, bleed, picture, words, band, opening)

  let (taken, sign) = if face.badge == "" { (0mm, none) } else { badge(style, face.badge) }
  let (width, largest) = (calc.max(d.panel - 1mm - taken, 1mm), legible(15pt * d.scale))
  let side = if face.badged { left } else { center }
  place(dx: safe + 0.5mm, dy: safe, block(width: width, height: d.title, align(side + horizon, {
    if face.plain and name.len() * largest * 0.58 < width {
      let wire = tripwire(id, x + safe + width, y + safe + d.title / 2 + largest * 0.48)
      heading-text(size: largest, fill: d.on_frame, name + box(wire))
    } else { title(id, name, width, d.title, largest, d.on_frame) }
  })))
  sign

  let start = d.head + opening + band + d.gap
  place(dx: d.margin, dy: start, block(width: d.measure, height: room - opening, {
    set align(if face.window { horizon } else { top })
    body(face, size)
    if guessing { block(above: 0mm, tripwire(id, x + d.width, y + start + room - opening)) }
  }))
  if face.marks != () { place(bottom, dx: safe, dy: -d.foot, marks(style, face.marks)) }
  foot(style, face.corner)
  report
  let wide = crowded(style, words, face.marks)
  if wide != () { unfit(id, "text", words: wide) }
}
