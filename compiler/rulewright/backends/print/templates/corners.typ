// The values in a card's corners.

#import "design.typ": *

#let plate(style, (words, label, icons)) = {
  let d = designs.at(style)
  let across = calc.max(d.title * 0.92, if label == "" { 0mm } else { 6.2mm })
  let largest = d.title * if label == "" { 0.6 } else { 0.5 }
  let size = legible(largest * if words.clusters().len() > 4 { 0.66 } else { 1 })
  let value = if words != "" { heading-text(size: size, fill: d.ink, words) }
  let side = across * if words == "" { 0.7 } else { 0.56 }
  let drawn = icons.map(file => image(file, width: side, height: side, fit: "contain"))
  let sign = if label != "" {
    let caption = text(size: smallest, weight: "semibold", fill: d.ink, label)
    stack(spacing: across * 0.09, value, caption)
  } else { stack(dir: ltr, spacing: across * 0.08, ..if value != none { (value,) }, ..drawn) }
  let length = calc.max(across, measure(sign).width + across * if words == "" { 0.3 } else { 0.4 })
  block(
    width: length,
    height: across,
    radius: across * if label == "" { 0.5 } else { 0.24 },
    fill: background,
    stroke: 0.8pt + d.colour,
    align(center + horizon, sign),
  )
}

// The plates of two corners, level with `y`, and the width that each side takes.
#let corner-pair(style, first, second, inset, y) = {
  let d = designs.at(style)
  let rows = (first, second).map(stats => if stats != () {
    stack(dir: ltr, spacing: 0.9mm * d.scale, ..stats.map(stat => plate(style, stat)))
  })
  let widths = rows.map(row => if row == none { 0mm } else { measure(row).width })
  let drawn = for (row, width, x) in rows.zip(widths, (inset, d.width - inset - widths.last())) {
    if row != none { layer(x, y, block(width: width, height: d.title, align(horizon, row))) }
  }
  (widths.map(width => if width > 0mm { width + 1mm } else { width }), drawn)
}

#let crammed(id, stats) = unfit(id, "text", words: stats.flatten().map(stat => stat.words))
