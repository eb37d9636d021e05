// Rule text, as cards and sheets both set it. Sizes are in em, so that it can be tried smaller.

#let look = json(bytes(sys.inputs.look))
#let smallest = look.smallest * 1pt
#let indent = 0.95 // em

#let legible(size) = calc.max(size, smallest)
#let heading-text = text.with(font: look.title_fonts, weight: "bold", number-type: "lining")

// It overflows its box, so that lines with icons are spaced like the rest.
#let inline-icon(file) = box(
  width: 0.96em,
  height: 0.5em,
  inset: (left: -0.02em, right: -0.02em, top: -0.33em, bottom: -0.17em),
  image(file, width: 1em, height: 1em, fit: "contain"),
)

#let set-runs(runs) = for run in runs {
  if type(run) == str { run } else if "icon" in run { inline-icon(run.icon) } else if "strong" in run {
    text(weight: "bold", run.strong)
  } else { text(style: "italic", set-runs(run.italic)) }
}

#let set-lines(lines, lead: none) = for (runs, depth, bullet) in lines {
  if bullet and lead != none { par(lead) }
  let words = if not bullet { lead } + set-runs(runs)
  lead = none
  if depth == 0 and not bullet { par(words) } else {
    let margin = indent * 1em * (depth + int(bullet))
    if bullet { words = box(width: indent * 1em, inset: (left: 0.15em), sym.bullet) + words }
    par(
      first-line-indent: (amount: margin - indent * 1em * int(bullet), all: true),
      hanging-indent: margin,
      words,
    )
  }
}

#let write-in(count, lead) = for _ in range(count) {
  let rule = box(width: 1fr, line(length: 100%, stroke: 0.4pt + luma(45%)))
  block(width: 100%, height: 1.65em, spacing: 0pt, align(bottom, lead + rule))
  lead = none
}

// No letter is much over an em wide, so few words need measuring.
#let may-be-wide(letters, width, size) = letters * size * 1.1 > width

#let too-wide(words, width, size, ..style) = {
  let suspects = words.split(" ").filter(word => may-be-wide(word.len(), width, size))
  suspects.filter(word => measure(text(size: size, ..style, word)).width > width)
}

// Tells checks.py what did not fit, and by how much.
#let unfit(id, part, over: 0pt, words: ()) = [
  #metadata((id: id, part: part, over: over.mm(), words: words))<unfit>
]
