// Pages of cards, laid out where imposition.py says.

#import "words.typ": look, smallest
#import "design.typ": at, designs
#import "front.typ": front
#import "back.typ": back

#let job = json(bytes(sys.inputs.job))

#set document(title: look.title)
#set text(font: look.text_fonts, fill: rgb(look.ink), hyphenate: false, overhang: false)
#set text(lang: job.language)

#let ruler = {
  set text(size: smallest, fill: luma(25%))
  let rule = (curve.move((0mm, 1.6mm)), curve.line((50mm, 1.6mm)))
  let ticks = for step in range(6) {
    (curve.move((step * 10mm, 0mm)), curve.line((step * 10mm, 1.6mm)))
  }
  box(curve(stroke: 0.4pt + luma(25%), ..rule, ..ticks))
  h(2mm)
  job.ruler
}

#let cut-marks(cuts) = if cuts != () {
  let strokes = for (x, y, x2, y2) in cuts {
    (curve.move((x * 1mm, y * 1mm)), curve.line((x2 * 1mm, y2 * 1mm)))
  }
  at(0mm, 0mm, curve(stroke: 0.3pt + luma(35%), ..strokes))
}

#for sheet in job.pages {
  let (width, height) = sheet.size.map(side => side * 1mm)
  let bleed = sheet.bleed * 1mm
  // Images have no trim box, so for them the page itself takes in the bleed.
  let (outside, inside) = if not sheet.trimmed { (0mm, 0mm) } else if job.trim_box {
    (bleed, 0mm)
  } else { (0mm, bleed) }
  // Not `map`: a closure would capture the whole job, and Typst would hash it for every page.
  let spots = for spot in sheet.spots { ((job.faces.at(str(spot.card)), spot),) }
  page(width: width + 2 * inside, height: height + 2 * inside, margin: 0mm, bleed: outside, {
    if sheet.spill > sheet.bleed {
      let spill = sheet.spill * 1mm
      for (face, spot) in spots {
        let d = designs.at(if sheet.backs { face.back.style } else { face.style })
        let ground = rect(width: d.width + 2 * spill, height: d.height + 2 * spill, fill: d.frame)
        at(spot.x * 1mm - spill, spot.y * 1mm - spill, ground)
      }
    }
    for (face, spot) in spots {
      let d = designs.at(face.style)
      let (x, y) = (spot.x * 1mm + inside, spot.y * 1mm + inside)
      let side = if sheet.backs { back(face, bleed) } else { front(face, bleed, x, y) }
      let card = block(width: d.width, height: d.height, side)
      if spot.turned { card = rotate(180deg, card) }
      place(top + left, dx: x, dy: y, card)
    }
    cut-marks(sheet.cuts)
    if sheet.ruler == "bottom" { place(bottom + center, dy: -5.2mm, ruler) }
    if sheet.ruler == "left" {
      place(left + horizon, dx: 5.2mm, rotate(-90deg, reflow: true, ruler))
    }
  })
}
