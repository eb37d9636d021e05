// A card's face, drawn from the top left corner of the cut.

#import "design.typ": *
#import "body.typ": body
#import "corners.typ": corner-pair, crammed
#import "ornament.typ": device, medallion, outline, panel, pattern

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

#let foot-holds(style, words, corner) = words == "" or {
  let d = designs.at(style)
  measure(text(size: d.small, words + corner)).width + 3mm <= d.panel
}

// The game's name, or an expansion's own, gives way to what matters at the table.
#let foot(style, footer, corner) = {
  let d = designs.at(style)
  let small = text.with(size: d.small, fill: d.on_foot)
  let name = look.title.split(": ").last()
  let parts = (name, footer, corner).filter(part => part != "")
  if not foot-holds(style, parts.join("  ", default: ""), "") { parts.at(0) = none }
  let line = small(parts.join(h(1fr)))
  let y = d.height - d.foot + 0.95mm * d.scale
  layer(safe + 0.5mm, y, block(width: d.panel - 1mm, height: d.foot, line))
}

// Measuring lays text out a second time. So a card is first set by guess, with a tripwire at the
// end of its name and of its body; card_pages.py has any card that runs past one set by measure.
#let tripwire(id, right, bottom) = [#metadata((id, right, bottom))<tripwire>]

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
// before the text shrinks at all, but art, or a field in the centre, always keeps some room.
#let attempts(style, layout, windowed, keeps-window, room) = {
  let d = designs.at(style)
  let sizes = sizes-from(d.text)
  if layout == "words" { return sizes-from(d.text * 1.6).map(size => (size, 0mm)) }
  // Cards of text alone are read as a set, so none starts much larger than the fullest ends.
  if not windowed { return sizes-from(calc.min(d.text, 8pt)).map(size => (size, 0mm)) }
  sizes.map(size => (size, if keeps-window { room * 0.2 } else { 0mm }))
}

// The first size at which the body fits, its height, and a report if it never fits.
#let measured(face, room) = {
  let d = designs.at(face.style)
  let sizes = attempts(face.style, face.layout, face.window, face.keeps_window, room)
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
#let furniture(style, bleed, (art, crops, emblem, letter, backdrop), words, band, opening, last) = {
  let d = designs.at(style)
  let emblazoned = art == none and opening > 0mm
  let widest = if last { d.panel * 0.8 } else { calc.min(23mm * d.scale, d.panel * 0.6) }
  let spot = (d.width / 2, d.head + opening / 2, calc.min(opening * 0.76, widest))
  let strip = block(width: d.panel, height: band, ribbon(style, words, edged: opening > 0mm))
  let night = d.pattern == "stars" and d.frame == d.colour
  let (sky, shade) = if night { (d.colour.mix((d.tint, 30%)).saturate(35%), white) } else {
    (d.tint, d.tint.mix((white, 45%)))
  }
  let own = backdrop != none
  let inside = (width: d.panel, height: d.height - d.head - d.foot)
  let radius = if own and look.corners != "square" { 2.6mm * d.scale } else { 0mm }
  block(width: 0mm, height: 0mm, spacing: 0mm, {
    if own { to-the-edge(style, bleed, backdrop) }
    if not own { layer(safe, d.head, rect(..inside, fill: background)) } else if look.covers_frame {
      layer(safe, d.head, rect(..inside, radius: radius, fill: background.transparentize(12%)))
    }
    let rounded = (top: radius, bottom: if last and words == "" { radius } else { 0mm })
    let ground = if not own { sky }
    layer(safe, d.head, block(width: d.panel, height: opening, clip: true, radius: rounded, fill: ground, {
      if emblazoned and not own { pattern(d.pattern, d.panel, opening, shade) }
      if art != none {
        let rim = if crops { 0mm } else { opening * 0.06 }
        let whole = (width: d.panel - 2 * rim, height: opening - 2 * rim)
        pad(rim, image(art, ..whole, fit: if crops { "cover" } else { "contain" }))
      }
    }))
    if emblazoned { medallion(..spot, background, d.colour) }
    let ribbon = if words != "" or not (own or last) { layer(safe, d.head + opening, strip) }
    // With no window, the ribbon joins the head.
    if own { ribbon } else if opening > 0mm { ribbon + frame(style, bleed, d.head) } else {
      frame(style, bleed, d.head + band) + ribbon
    }
    if night and opening > 0mm and not (own or last) {
      layer(safe, d.head + opening, line(length: d.panel, stroke: 0.5pt + d.tint.darken(12%)))
    }
  })
  if emblazoned { device(..spot, emblem, letter, d.ink) }
}

#let head(face, x, y) = {
  let (id, name, style, stats) = face
  let d = designs.at(style)
  let ((before, after), plates) = corner-pair(style, ..stats.slice(0, 2), safe, safe)
  if before + after > d.panel { plates += crammed(id, stats.slice(0, 2)) }
  if not face.titled { return plates }
  let largest = legible(15pt * d.scale)
  let natural = name.len() * largest * 0.58
  // A name stays in the middle of the card for as long as the corners let it.
  let even = calc.max(before, after)
  if not face.badged and natural < d.panel - 1mm - 2 * even { (before, after) = (even, even) }
  let width = calc.max(d.panel - 1mm - before - after, 1mm)
  let side = if face.badged { left } else { center }
  let room = block.with(width: width, height: d.title)
  place(dx: safe + 0.5mm + before, dy: safe, room(align(side + horizon, {
    if face.plain and natural < width {
      let wire = tripwire(id, x + safe + before + width, y + safe + d.title / 2 + largest * 0.48)
      heading-text(size: largest, fill: d.on_frame, name + box(wire))
    } else { title(id, name, width, d.title, largest, d.on_frame) }
  })))
  plates
}

// `x` and `y` are where the card lies on its page, for the tripwires.
#let front(face, bleed, x, y) = context {
  let (id, style, ribbon: words) = face
  if face.layout == "art" and face.art != none { return to-the-edge(style, bleed, face.art) }
  let d = designs.at(style)
  let (band, room) = heights(style, words, face.marks)
  let (low, last) = (face.stats.slice(2), face.layout == "window")
  let plated = if low == ((), ()) { 0mm } else { d.title + 0.8mm * d.scale }
  if plated > 0mm and not last { room = calc.max(room - plated + d.gap / 2, 0mm) }

  let narrowest = d.measure - face.depth * indent * d.text
  let guess = (face.paragraphs * 0.8 + face.bulk * d.text * 0.47 / narrowest) * d.text * 1.22
  let suspect = may-be-wide(face.longest, narrowest, d.text)
  let guessing = face.plain and guess < room * 0.6 and not suspect
  let (size, height, report) = if guessing { (d.text, guess, none) } else { measured(face, room) }

  // In whole millimetres, so that most cards of a deck share one drawing.
  let opening = calc.floor(calc.clamp((room - height).mm(), 0, room.mm() * 0.54)) * 1mm
  if not face.window or (not face.keeps_window and opening < d.slit - 1mm) { opening = 0mm }
  if last {
    opening = room + 2 * d.gap
    if words == "" and face.marks == () { opening += band } else { opening -= plated * 1.1 }
    if face.marks != () { opening -= d.gap * 0.7 }
  }
  let picture = (face.art, face.crops_art, face.emblem, if face.emblem == none { face.letters }, face.backdrop)
  furniture(style, bleed, picture, words, band, opening, last)
  head(face, x, y)

  let start = d.head + opening + band + d.gap
  if not last {
    place(dx: d.margin, dy: start, block(width: d.measure, height: room - opening, {
      set align(if face.layout == "words" { center + horizon } else if face.window { horizon } else { top })
      body(face, size)
      if guessing { block(above: 0mm, tripwire(id, x + d.width, y + start + room - opening)) }
    }))
  }
  if face.marks != () { place(bottom, dx: safe, dy: -d.foot - plated, marks(style, face.marks)) }
  if plated > 0mm {
    let (widths, plates) = corner-pair(style, ..low, safe + 1.1mm * d.scale, d.height - d.foot - plated)
    plates
    if widths.sum() > d.panel { crammed(id, low) }
  }
  if not foot-holds(style, face.footer, face.corner) { unfit(id, "text", words: (face.footer,)) }
  foot(style, face.footer, face.corner)
  report
  let wide = crowded(style, words, face.marks)
  if wide != () { unfit(id, "text", words: wide) }
}
