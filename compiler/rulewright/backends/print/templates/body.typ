// What a card says: its spaces, its facts, its effects and its flavour.

#import "design.typ": *

#let token(style, item, is-space, across, pitch) = {
  let d = designs.at(style)
  let disc = block(
    width: across,
    height: across,
    radius: if is-space { 50% } else { 22% },
    fill: if is-space { white } else { d.tint.mix(white) },
    stroke: if is-space { 0.8pt + d.ink },
    if item.icon != none {
      let side = across * 0.6
      place(center + horizon, image(item.icon, width: side, height: side, fit: "contain"))
    },
  )
  let words = (item.label, set-runs(item.caption)).filter(part => part not in ("", none))
  align(top, block(width: pitch, align(center, stack(spacing: 1mm, disc, ..words.map(par)))))
}

#let token-row(style, row, size) = context {
  let d = designs.at(style)
  let count = row.tokens.len()
  // As a last resort, an icon stands without its name.
  let items = if size > smallest { row.tokens } else {
    row.tokens.map(item => if item.icon == none { item } else { (..item, label: "") })
  }
  let across = size * if count > 4 { 2.05 } else { 2.7 }
  let small = legible(across / 3.9)
  let natural(words) = measure(text(size: small, words)).width
  let needed = items.map(item => calc.max(
    across,
    ..item.label.split(" ").map(natural),
    calc.min(natural(set-runs(item.caption)), d.measure / 3 - 1mm),
  ))
  // Labels may reach into the margins, and rows of even length look meant.
  let room = d.panel - 1.6mm
  let most = calc.max(1, int(room / (calc.max(..needed) + 0.8mm)))
  let each = calc.ceil(count / calc.ceil(count / most))
  let pitch = calc.min(room / each, calc.max(..needed) + 2.6mm)
  let tokens = items.map(item => token(style, item, row.spaces, across, pitch))
  set text(size: small)
  set par(leading: 0.42em)
  pad(x: (d.measure - room) / 2, block(width: room, align(center, stack(
    spacing: 1.5mm,
    ..if row.label != "" { (text(size: d.small, fill: d.ink, upper(row.label)),) },
    ..tokens.chunks(each).map(some => block(width: pitch * some.len(), stack(dir: ltr, ..some))),
  ))))
}

#let subject(words, ink) = block(
  width: 100%,
  above: 1.3em,
  below: 0.7em,
  inset: (bottom: 0.4em),
  stroke: (bottom: 0.8pt + ink),
  heading-text(size: 1.15em, fill: ink, words),
)

#let body(face, size) = {
  let (passages, d) = (face.passages, designs.at(face.style))
  set text(size: size)
  set par(leading: 0.56em, spacing: 0.92em, linebreaks: "optimized")
  set par(leading: 0.46em, spacing: 0.7em) if size == smallest
  for row in face.rows { block(spacing: 0.88em, token-row(face.style, row, size)) }
  set-lines(face.facts)
  for (number, passage) in passages.enumerate() {
    if passage.heading != "" {
      subject(passage.heading, d.ink)
    } else if not (passage.write_in or passage.follows) and (number > 0 or face.rows != () or face.facts != ()) {
      block(spacing: 0.72em, line(length: 100%, stroke: 0.4pt + d.tint.darken(12%)))
    }
    let lead = if passage.label != "" { text(weight: "bold", fill: d.ink, passage.label + ": ") }
    if passage.write_in {
      write-in(if passages.len() > 1 { 3 } else { 4 }, lead)
    } else { set-lines(passage.text, lead: lead) }
  }
  if face.flavour != "" {
    par(text(size: legible(size * 0.85), style: "italic", face.flavour))
  }
}
