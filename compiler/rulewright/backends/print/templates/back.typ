// A card's back, drawn from the top left corner of the cut.

#import "design.typ": *
#import "ornament.typ": device, medallion, outline, panel, pattern

#let inset = safe + 1.2mm

#let ground(style, bleed) = {
  let d = designs.at(style)
  let (width, height) = (d.width - 2 * inset, d.height - 2 * inset)
  let shade = d.frame.mix((d.on_frame, if d.pattern == "stars" { 70% } else { 7% }))
  let rim = panel(inset, inset, width, height, 3mm * d.scale)
  let (right, bottom) = (d.width - safe, d.height - safe)
  let around = outline(((safe, safe), (right, safe), (right, bottom), (safe, bottom)))
  at(-bleed, -bleed, rect(width: d.width + 2 * bleed, height: d.height + 2 * bleed, fill: d.frame))
  at(inset, inset, block(width: width, height: height, clip: true, {
    pattern(d.pattern, width, height, shade)
  }))
  at(0mm, 0mm, curve(fill: d.frame, fill-rule: "even-odd", ..around, ..rim))
  at(0mm, 0mm, curve(stroke: 0.9pt + d.on_frame, ..rim))
}

#let back(face, bleed) = context {
  let (title: kind, pile, emblem, art, style) = face.back
  let d = designs.at(style)
  if art != none { return to-the-edge(style, bleed, art) }
  ground(style, bleed)

  // A pile's letter takes the emblem's place; a longer name follows the kind's.
  let lettered = pile.clusters().len() in (1, 2, 3)
  let across = (calc.min(d.width, d.height) - 2 * inset) * 0.52
  let sign = if lettered { (none, pile) } else { (emblem, initial(kind)) }
  medallion(d.width / 2, d.height / 2, across, background, d.tint.darken(12%))
  device(d.width / 2, d.height / 2, across, ..sign, d.ink)

  let width = d.width - 2 * inset - 5mm * d.scale
  let height = (d.height - across) / 2 - inset - 3mm * d.scale
  let caption(y, words, size) = at((d.width - width) / 2, y, block(width: width, height: height, {
    align(center + horizon, title(face.id, words, width, height, legible(size), d.on_frame))
  }))
  let name = if lettered or pile == "" { kind } else { kind + "\n" + pile }
  caption(inset + 2mm * d.scale, name, 17pt * d.scale)
  if kind != look.title {
    caption((d.height + across) / 2 + 1mm * d.scale, look.title, 9.5pt * d.scale)
  }
}
