// The shapes that dress a card which has no art.

#import "words.typ": heading-text, legible, look

// Lays a thing of fixed size over what is there. Unlike `place`, it leaves no trace for queries,
// so Typst can lay out a block of these once and use it for every card.
#let layer(x, y, body) = block(width: 0mm, height: 0mm, spacing: 0mm, move(dx: x, dy: y, body))

#let outline(points) = (
  curve.move(points.first()),
  ..points.slice(1).map(curve.line),
  curve.close(mode: "straight"),
)

// A rectangle with the pack's corners, as parts of a curve.
#let panel(x, y, width, height, radius) = {
  let corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
  let ways = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
  if look.corners == "square" { return outline(corners) }
  for (number, (cx, cy)) in corners.enumerate() {
    let ((ix, iy), (ox, oy)) = ways.slice(number, count: 2)
    let (start, end) = ((cx - ix * radius, cy - iy * radius), (cx + ox * radius, cy + oy * radius))
    let inside = (cx + (ox - ix) * radius, cy + (oy - iy) * radius)
    (
      if number == 0 { curve.move(start) } else { curve.line(start) },
      if look.corners == "cut" { curve.line(end) } else {
        curve.quad(if look.corners == "round" { (cx, cy) } else { inside }, end)
      },
    )
  }
  (curve.close(mode: "straight"),)
}

#let polar(x, y, radius, angle) = (x + radius * calc.cos(angle), y + radius * calc.sin(angle))

#let ring(x, y, radius) = {
  let reach = radius * 0.5523 // four such Béziers make a circle
  (curve.move((x + radius, y)),)
  for quarter in range(4) {
    let (from, to) = (quarter * 90deg, (quarter + 1) * 90deg)
    let (start, end) = (polar(x, y, radius, from), polar(x, y, radius, to))
    (curve.cubic(polar(..start, reach, to), polar(..end, reach, from), end),)
  }
}

// One curve that covers the area, about its centre. Whoever places it clips it.
#let pattern(name, width, height, colour) = {
  let (x, y) = (width / 2, height / 2)
  let far = calc.norm(x.mm(), y.mm()) * 1.02mm
  let parts = if name == "rays" {
    for ray in range(16) {
      let angle = ray * 22.5deg + 5.625deg
      outline(((x, y), polar(x, y, far, angle), polar(x, y, far, angle + 11.25deg)))
    }
  } else if name == "rings" {
    for step in range(1, int(far / 6.4mm) * 2 + 3) { ring(x, y, step * 3.2mm) }
  } else if name == "lattice" {
    // Crossed bands, filled even-odd, make a field of lozenges.
    let (pitch, lean) = (9mm, height * 0.36)
    let reach = int((x + lean) / pitch) + 1
    for band in range(-reach, reach + 1) {
      let (left, right) = (x + band * pitch, x + (band + 0.5) * pitch)
      for way in (lean, -lean) {
        let upper = ((left - way, 0mm), (right - way, 0mm))
        outline((..upper, (right + way, height), (left + way, height)))
      }
    }
  } else if name == "stars" {
    // Steps of the plastic ratio scatter points evenly, and the same way every time.
    let side = calc.max(width, height)
    for star in range(1, int(side.mm() * side.mm() / 60)) {
      let (sx, sy) = (side * calc.fract(star * 0.7548777), side * calc.fract(star * 0.5698403))
      if sx > width or sy > height { continue }
      let size = (0.6mm, 1.6mm, 0.8mm, 0.6mm, 1.1mm).at(calc.rem(star, 5))
      (curve.move((sx + size, sy)),)
      for point in range(1, 5) { (curve.quad((sx, sy), polar(sx, sy, size, point * 90deg)),) }
    }
  }
  if parts != none { layer(0mm, 0mm, curve(fill: colour, fill-rule: "even-odd", ..parts)) }
}

#let medallion(x, y, across, fill, rim) = {
  let disc(share, ..style) = layer(0mm, 0mm, curve(..style, ..ring(x, y, across * share)))
  disc(0.5, fill: fill, stroke: across / 30 + rim)
  disc(0.445, stroke: across / 110 + rim)
}

// What goes on a medallion: a picture, or failing that a letter or two.
#let device(x, y, across, picture, letters, ink) = if picture != none {
  let side = across * 0.54
  layer(x - side / 2, y - side / 2, image(picture, width: side, height: side, fit: "contain"))
} else {
  let share = calc.min(0.56, 1.1 / calc.max(1, letters.clusters().len()))
  let words = heading-text(size: legible(across * share), fill: ink, letters)
  let square = block(width: across, height: across, align(center + horizon, words))
  layer(x - across / 2, y - across / 2, square)
}
