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

#let ribbon(style, words) = if words != "" {
  let d = designs.at(style)
  set par(leading: 0.45em)
  set text(size: legible(7pt * d.scale), weight: "semibold", tracking: 0.07em, fill: d.on_colour)
  let inset = (x: 1.5mm, y: 1.45mm * d.scale)
  block(width: d.panel, fill: d.colour, inset: inset, align(center, upper(words)))
}

#let marks(style, names) = if names != () {
  let d = designs.at(style)
  set text(size: d.small, weight: "semibold")
  let mark = box.with(stroke: 0.5pt + rgb(look.ink), radius: 0.6mm, inset: (x: 1mm, y: 0.75mm))
  block(width: d.panel, inset: (x: d.margin - safe, bottom: d.gap * 0.7), {
    align(center, par(leading: 0.7mm, names.map(mark).join(" ")))
  })
}

// The game's name gives way to what matters at the table.
#let foot(style, corner) = {
  let d = designs.at(style)
  let small = text.with(size: d.small, fill: d.on_frame)
  let width = d.panel - 1mm
  let name = if measure(small(look.title + corner)).width + 2mm < width { look.title }
  let y = d.height - d.foot + 0.95mm * d.scale
  layer(safe + 0.5mm, y, block(width: width, height: d.foot, small(name + h(1fr) + corner)))
}

#let head(style, id, name, badge) = {
  let d = designs.at(style)
  let (width, height) = (d.panel - 1mm, d.head - safe - 1.2mm * d.scale)
  if badge != "" {
    let across = height * 0.92
    let sign = heading-text(size: legible(height * 0.6), fill: d.frame, badge)
    let length = calc.max(across, measure(sign).width + across * 0.4)
    let disc = block.with(width: length, height: across, radius: across / 2, fill: d.on_frame)
    layer(d.width - safe - length, safe + (height - across) / 2, disc(align(center + horizon, sign)))
    width = calc.max(width - length - 1mm, 1mm)
  }
  let words = title(id, name, width, height, legible(15pt * d.scale), d.on_frame)
  let side = if badge == "" { center } else { left }
  layer(safe + 0.5mm, safe, block(width: width, height: height, align(side + horizon, words)))
}

// The heights of the ribbon, and of what it and the marks leave for the window and the body.
#let heights(style, words, names) = {
  let d = designs.at(style)
  let (band, below) = (ribbon(style, words), marks(style, names)).map(part => measure(part).height)
  (band, d.height - d.head - d.foot - band - below - 2 * d.gap)
}

#let crowded(style, words, names) = {
  let d = designs.at(style)
  too-wide((upper(words), ..names).join(" "), d.measure - 2mm, d.small * 1.15)
}

// The largest size at which the body fits, with its height if that was measured, and a report if
// it never fits. The window gives up its room before the text gets hard to read, but art keeps some.
#let fitting(face, room) = {
  let d = designs.at(face.style)
  let kept = if face.art == none { 0 } else { 0.2 }
  let narrowest(size) = d.measure - face.depth * indent * size

  // Measuring lays the text out a second time. Skip it where twice the usual width would fit.
  let lines = face.paragraphs + face.bulk * d.text * 0.5 / narrowest(d.text)
  let simple = face.rows == () and face.passages.all(passage => not passage.write_in)
  let roomy = simple and lines * d.text * 1.25 < room * (0.62 - kept)
  for size in sizes-from(d.text) {
    let wide = if may-be-wide(face.longest, narrowest(size), size) {
      too-wide(face.words, narrowest(size), size, weight: "bold")
    } else { () }
    if roomy and wide == () { return (size, none, none) }
    let wanted = (0.36, 0.28, 0.2, 0).at((0.93, 0.84, 0.75).filter(share => size < d.text * share).len())
    let allowed = room * (1 - calc.max(wanted * int(face.window), kept))
    let height = measure(body(face, size), width: d.measure).height
    let over = height + size * 0.2 - allowed
    if over <= 0pt and wide == () { return (size, height, none) }
    if size == smallest { return (size, height, unfit(face.id, "text", over: over, words: wide)) }
  }
}

// All but the words that differ from card to card, once the window's height is known.
#let furniture(style, bleed, (art, emblem, letter), words, band, opening) = {
  let d = designs.at(style)
  let emblazoned = art == none and opening > 0mm
  let spot = (d.width / 2, d.head + opening / 2, calc.min(opening * 0.76, 23mm * d.scale, d.panel * 0.6))
  let shade = if d.pattern == "stars" { white } else { d.tint.mix((white, 45%)) }
  block(width: 0mm, height: 0mm, spacing: 0mm, {
    layer(safe, d.head, rect(width: d.panel, height: d.height - d.head - d.foot, fill: background))
    layer(safe, d.head, block(width: d.panel, height: opening, clip: true, fill: d.tint, {
      if emblazoned { pattern(d.pattern, d.panel, opening, shade) }
      if art != none { image(art, width: d.panel, height: opening, fit: "cover") }
    }))
    if emblazoned { medallion(..spot, background, d.colour) }
    // With no window, the ribbon joins the head.
    frame(style, bleed, d.head + if opening == 0mm { band } else { 0mm })
    layer(safe, d.head + opening, block(width: d.panel, height: band, ribbon(style, words)))
  })
  if emblazoned { device(..spot, emblem, letter, d.ink) }
}

#let front(face, bleed) = context {
  let (id, style, ribbon: words) = face
  let d = designs.at(style)
  let (band, room) = heights(style, words, face.marks)
  let (size, height, report) = fitting(face, room)
  let picture = (face.art, face.emblem, if face.emblem == none { initial(face.name) })
  let tall = face.art == none and height != none and height > room * 0.82
  let windowed = face.window and not tall

  // The window takes what the body leaves, and is first in the flow so as to lie under the text.
  let rest = block(height: 1fr, below: 0mm, layout(space => {
    let opening = if windowed { space.height } else { 0mm }
    layer(-d.margin, -d.head, furniture(style, bleed, picture, words, band, opening))
    if windowed and height == none and opening <= 0mm { unfit(id, "text", over: 1mm) }
  }))
  let text-area = stack(
    dir: ltr,
    block(width: 0mm, height: room * if windowed { 0.46 } else { 1 }),
    align(if face.window { horizon } else { top }, block(width: d.measure, body(face, size))),
  )
  layer(d.margin, d.head, block(width: d.measure, height: room + band + d.gap, {
    rest
    block(above: band + d.gap, text-area)
  }))
  head(style, id, face.name, face.badge)
  if face.marks != () { place(bottom + left, dx: safe, dy: -d.foot, marks(style, face.marks)) }
  foot(style, face.corner)
  report
  let wide = crowded(style, words, face.marks)
  if wide != () { unfit(id, "text", words: wide) }
}
