// The parts of a sheet or a player aid, and the page that they flow down.

#import "words.typ": *
#import "ornament.typ": pattern

#let grey = luma(32%)
#let scaled(share, size) = legible(size * share)

#let masthead(outline, style, size, height) = place(top, float: true, scope: "parent", clearance: 5mm, layout(area => {
  let (colour, ink) = (rgb(style.colour), rgb(style.on_colour))
  let words = {
    set text(fill: ink)
    heading-text(size: size, par(leading: 0.45em, outline.title))
    block(above: size * 0.5, text(size: 9.5pt, weight: "semibold", tracking: 0.04em, outline.subtitle))
  }
  let tall = calc.max(height, measure(words, width: area.width - 14mm).height + size * 1.3)
  let shade = colour.mix((ink, if style.pattern == "stars" { 22% } else { 6% }))
  block(width: 100%, height: tall, fill: colour, radius: 1.5mm, clip: true, {
    place(dx: area.width * 0.35 * int(style.pattern in ("rays", "rings")) - area.width * 0.5, pattern(style.pattern, area.width * 2, tall, shade))
    place(horizon, pad(x: 7mm, words))
  })
}))

#let mark(words, size) = box(
  stroke: 0.5pt,
  radius: 0.6mm,
  inset: (x: 0.9mm),
  outset: (y: 0.7mm),
  text(size: scaled(0.74, size), weight: "semibold", words),
)

#let note-marks(notes, size) = for (position, note) in notes.enumerate() {
  if position > 0 { super(",") }
  if note.first { footnote(numbering: _ => str(note.number), note.text) } else { super(str(note.number)) }
}

#let set-grid(grid, colour, size) = {
  set text(size: scaled(0.92, size))
  set par(leading: 0.5em)
  let count = grid.header.len()
  table(
    columns: (..(auto,) * (count - 1), 1fr),
    stroke: none,
    inset: (x: 1.3mm, y: 1.25mm),
    fill: (_, row) => if row == 0 { colour.lighten(80%) } else if calc.even(row) { luma(96%) },
    table.header(..grid.header.map(words => text(weight: "bold", words))),
    ..grid.rows.join(default: ()).map(runs => table.cell(breakable: false, [#set-runs(runs)])),
  )
}

#let set-item(item, colour, size, width) = {
  let name = {
    if item.icon != none { h(0.1em) + inline-icon(item.icon) + h(0.45em) }
    text(weight: "bold", fill: colour, item.title)
    if item.secondary { text(fill: grey, sym.dagger) }
    note-marks(item.notes, size)
    for words in item.marks { h(0.2em) + " " + mark(words, size) }
  }
  let tags = if item.tags != "" { text(size: scaled(0.84, size), fill: grey, item.tags) }
  let short = item.bulk < 600 and item.paragraphs < 8 and (item.grid == none or item.grid.rows.len() < 14)
  let body = block(above: if item.run_in { 1em } else { 1.45em }, breakable: not short, width: 100%, {
    if item.title != "" and not item.run_in {
      block(sticky: true, below: 0.72em, text(size: size * 1.08, name) + if tags != none { h(1fr) + " " + box(tags) })
    }
    set-lines(item.facts)
    for (number, passage) in item.passages.enumerate() {
      let lead = if item.run_in and number == 0 { name + if tags != none { " " + tags } + h(0.5em, weak: true) + " " }
      if passage.label != "" { lead += text(weight: "semibold", passage.label + ": ") }
      if passage.write_in {
        if lead != none { block(below: 0pt, lead) }
        write-in(2)
      } else { set-lines(passage.text, lead: lead) }
    }
    if item.grid != none { block(above: 0.7em, set-grid(item.grid, colour, size)) }
  })
  [#body#label(item.anchor)]
  let room = width - item.depth * indent * size
  if may-be-wide(item.longest, room, size * 1.08) {
    context {
      let wide = too-wide(item.words, room, size * 1.08, weight: "bold")
      if wide != () { unfit(item.anchor, "text", words: wide) }
    }
  }
}

#let set-chapters(chapters, size, width) = for chapter in chapters {
  let colour = rgb(chapter.colour)
  show heading.where(level: 1): it => block(
    width: 100%,
    above: 2 * size,
    below: size,
    sticky: true,
    inset: (bottom: size * 0.55),
    stroke: (bottom: 1.2pt + colour),
    heading-text(size: size * 1.55, fill: colour, it.body),
  )
  show heading.where(level: 2): it => block(
    width: 100%,
    above: 1.6 * size,
    sticky: true,
    fill: colour.lighten(86%),
    inset: (x: 1.5mm, y: 1.3mm),
    text(size: scaled(0.86, size), weight: "bold", tracking: 0.06em, fill: colour.darken(20%), upper(it.body)),
  )
  [#heading(chapter.title)#label(chapter.anchor)]
  for group in chapter.groups {
    if group.title != "" { heading(level: 2, group.title) }
    for item in group.items { set-item(item, colour, size, width) }
  }
}

#let (side-margin, gutter) = (14mm, 7mm)

#let column-width(paper, count) = (paper.at(0) * 1mm - 2 * side-margin - (count - 1) * gutter) / count

#let pages(outline, paper, count, size, body) = {
  set document(title: outline.title + ": " + outline.subtitle)
  set text(font: look.text_fonts, size: size, fill: luma(8%), hyphenate: false, overhang: false)
  set par(leading: 0.58em, spacing: 0.76em)
  set super(typographic: false, size: scaled(0.7, size), baseline: -0.36em)
  set columns(gutter: gutter)
  set footnote.entry(separator: line(length: 30%, stroke: 0.4pt + grey), gap: 0.62em, clearance: 1.2em)
  show footnote.entry: it => par(hanging-indent: 1.7em, leading: 0.45em, text(size: scaled(0.8, size), fill: grey, {
    box(width: 1.7em, text(weight: "bold", (it.note.numbering)(0)))
    it.note.body
  }))
  let name = outline.title
  set page(
    width: paper.at(0) * 1mm,
    height: paper.at(1) * 1mm,
    margin: (x: side-margin, top: 14mm, bottom: 17mm),
    columns: count,
    footer: context if counter(page).final().first() > 1 {
      set text(size: 7.5pt, fill: grey)
      name + h(1fr) + text(weight: "bold", size: 9pt, counter(page).display())
    },
  )
  body
}
