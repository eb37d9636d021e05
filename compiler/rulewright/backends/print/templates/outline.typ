// The parts of a sheet or a player aid, and the page that they flow down.

#import "words.typ": *
#import "ornament.typ": pattern

#let grey = luma(32%)
#let (side-margin, gutter) = (14mm, 7mm)

#let masthead(outline, style, size) = place(top, float: true, scope: "parent", clearance: 5mm, {
  let (colour, ink) = (rgb(style.band), rgb(style.on_colour))
  let rim = if style.band != style.colour { 1pt + ink }
  let shade = colour.mix((ink, if style.pattern == "stars" { 22% } else { 6% }))
  let words = pad(x: 7mm, y: size * 0.7, {
    set text(fill: ink)
    heading-text(size: size, par(leading: 0.45em, outline.title))
    set text(size: 9.5pt, weight: "semibold", tracking: 0.04em)
    block(above: size * 0.5, outline.subtitle)
  })
  layout(area => block(width: 100%, fill: colour, stroke: rim, radius: 1.5mm, clip: true, {
    // A pattern with a centre has it to the right, clear of the title.
    let width = area.width * if style.pattern in ("rays", "rings") { 1.8 } else { 1 }
    pattern(style.pattern, width, measure(words, width: area.width).height, shade)
    block(spacing: 0mm, words)
  }))
})

#let mark(words, size) = box(
  stroke: 0.5pt,
  radius: 0.6mm,
  inset: (x: 0.9mm),
  outset: (y: 0.7mm),
  text(size: legible(size * 0.74), weight: "semibold", words),
)

#let key(outline, size) = if outline.key != () {
  set text(size: legible(size * 0.88), fill: grey)
  block(above: 1.4em, for (sign, meaning) in outline.key {
    let shown = if sign.clusters().len() == 1 { sign } else { mark(sign, size) }
    par(spacing: 1em, shown + h(0.3em) + " " + meaning)
  })
}

// Each column has room for its longest word, and what is left goes first to those that need least.
#let set-grid(id, grid, colour, size, width) = {
  set text(size: legible(size * 0.92))
  set par(leading: 0.5em)
  let (header, inset) = (grid.header.map(text.with(weight: "bold")), 1.3mm)
  let rows = grid.rows.map(row => row.map(runs => [#set-runs(runs)]))
  let widest(cells) = measure(stack(..cells)).width + 2 * inset + 0.1pt
  context {
    let least = grid.words.map(words => widest(words.map(text.with(weight: "bold"))))
    let most = range(header.len()).map(column => calc.max(
      least.at(column),
      widest((header, ..rows).map(row => row.at(column))),
    ))
    let spare = width - least.sum()
    if spare < 0pt { unfit(id, "table", over: -spare) }
    let widths = least
    let need(column) = most.at(column) - least.at(column)
    for (served, column) in range(header.len()).sorted(key: need).enumerate() {
      let extra = calc.min(need(column), calc.max(spare, 0pt) / (header.len() - served))
      widths.at(column) += extra
      spare -= extra
    }
    table(
      columns: (..widths.slice(0, -1), 1fr),
      stroke: none,
      inset: (x: inset, y: 1.25mm),
      fill: (_, row) => if row == 0 { colour.lighten(80%) } else if calc.even(row) { luma(96%) },
      table.header(..header),
      ..rows.flatten().map(table.cell.with(breakable: false)),
    )
  }
}

#let item-name(item, colour, size) = {
  if item.icon != none { h(0.1em) + inline-icon(item.icon) + h(0.45em) }
  text(weight: "bold", fill: colour, item.title)
  if item.signs != "" { text(fill: grey, "\u{a0}" + item.signs) }
  for words in item.marks { h(0.2em) + " " + mark(words, size) + h(0.15em) }
}

#let item-text(item, lead) = {
  set-lines(item.facts)
  for passage in item.passages {
    if passage.label != "" { lead += text(weight: "semibold", passage.label + ": ") }
    if passage.write_in { write-in(2, lead) } else { set-lines(passage.text, lead: lead) }
    lead = none
  }
}

#let item-tags(item, size) = if item.tags != "" {
  text(size: legible(size * 0.84), fill: grey, item.tags)
}

// One row of a table of cards. `names` is the width of its first column.
#let item-row(item, colour, size, names, icons) = {
  set par(spacing: 0.62em)
  let name = {
    par(item-name((..item, icon: none, marks: ()), colour, size))
    for tag in item.tags.split(" · ") { if tag != "" { par(item-tags((tags: tag), size)) } }
    for words in item.marks { par(spacing: 0.9em, mark(words, size)) }
  }
  let icon = if item.icon != none { inline-icon(item.icon) }
  grid(
    columns: (icons, names + 0.7em, 1fr),
    inset: (column, _) => (y: 0.55em, right: if column == 1 { 0.7em } else { 0pt }),
    stroke: (bottom: 0.4pt + colour.lighten(65%)),
    if icon != none { par(icon + sym.zws) }, name, item-text(item, none),
  )
}

#let item-body(item, colour, size, width) = {
  let name = item-name(item, colour, size)
  let tags = item-tags(item, size)
  let lead = none
  if item.run_in {
    lead = name + if tags != none { " " + tags } + h(0.25em) + " "
  } else if item.title != "" {
    let aside = if tags != none { " " + h(1fr) + box(tags) }
    block(sticky: true, below: 0.72em, text(size: size * 1.08, name) + aside)
  }
  item-text(item, lead)
  if item.grid != none {
    block(above: 0.7em, set-grid(item.anchor, item.grid, colour, size, width))
  }
}

// Headings go in one block with their first item, since Typst can leave even a sticky one behind.
#let set-item(item, headings, colour, size, width, (names, icons, apart)) = {
  let is-row = item.row and names != none
  let body = if is-row { item-row(item, colour, size, names, icons) } else {
    item-body(item, colour, size, width)
  }
  let above = if is-row { 0.8em * int(apart) } else if item.run_in or item.title == "" {
    1em
  } else { 1.35em }
  let below = if is-row { 0pt } else { auto }
  let whole(long) = {
    let body = block(above: above, below: below, breakable: long, width: 100%, body)
    let both = [#headings#body#label(item.anchor)]
    if headings == none or long { both } else {
      block(above: 1.7em, below: below, breakable: false, both)
    }
  }
  if item.grid != none and item.grid.rows.len() < 40 {
    context whole(measure(body, width: width).height > 140mm)
  } else { whole(item.grid != none or item.bulk > 700 or item.paragraphs > 8) }
  let room = width - item.depth * indent * size - if is-row { names + icons + size } else { 0pt }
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
    below: size * 0.3,
    sticky: true,
    inset: (bottom: size * 0.55),
    stroke: (bottom: 1.2pt + colour),
    heading-text(size: size * 1.55, fill: colour, it.body),
  )
  show heading.where(level: 2): it => block(
    width: 100%,
    above: size,
    below: size * 0.2,
    sticky: true,
    fill: colour.lighten(86%),
    inset: (x: 1.5mm, y: 1.3mm),
    text(size: legible(size * 0.86), tracking: 0.06em, fill: colour.darken(20%), upper(it.body)),
  )
  let headings = [#heading(chapter.title)#label(chapter.anchor)]
  let words = chapter.groups.map(group => group.words).flatten()
  let rows = chapter.groups.map(group => group.items).flatten().filter(item => item.row)
  let icons = if rows.any(item => item.icon != none) { size * 1.35 } else { 0pt }
  context {
    let widest = measure(stack(..words.map(word => text(weight: "bold", word + " §")))).width
    // Rows are for short names. A long one stands over its text.
    let names = if widest < width * 0.4 { calc.max(widest + 1pt, width * 0.19, size * 5.6) }
    let (headings, after-prose) = (headings, false)
    for group in chapter.groups {
      if group.title != "" and names != none and group.items.all(item => item.row) {
        // A table that runs into the next column says again what it is.
        let row = (names, icons, false)
        let rows = group.items.map(item => set-item(item, none, colour, size, width, row))
        let band = grid.header(pad(bottom: size * 0.2, heading(level: 2, group.title)))
        headings + block(above: 1.1em, below: 0pt, grid(columns: 1fr, band, ..rows))
        (headings, after-prose) = (none, false)
        continue
      }
      if group.title != "" { headings += heading(level: 2, group.title) }
      for item in group.items {
        let apart = after-prose and headings == none
        set-item(item, headings, colour, size, width, (names, icons, apart))
        (headings, after-prose) = (none, not item.row)
      }
    }
    headings
  }
}

#let column-width(paper, count) = (paper.at(0) * 1mm - 2 * side-margin + gutter) / count - gutter

#let pages(outline, paper, count, size, body, unused: 0mm) = {
  set document(title: outline.title + ": " + outline.subtitle)
  set text(font: look.text_fonts, size: size, fill: luma(8%), hyphenate: false, overhang: false)
  set text(lang: outline.language)
  set par(leading: 0.58em, spacing: 0.76em)
  set columns(gutter: gutter)
  let name = outline.title // the footer must not capture the whole outline
  set page(
    width: paper.at(0) * 1mm,
    height: paper.at(1) * 1mm,
    margin: (x: side-margin, top: 14mm, bottom: 17mm + unused),
    columns: count,
    footer: context if counter(page).final().first() > 1 {
      set text(size: 7.5pt, fill: grey)
      name + h(1fr) + text(weight: "bold", size: 9pt, counter(page).display())
    },
  )
  body
}
