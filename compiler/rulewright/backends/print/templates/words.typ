// Rule text, as cards and sheets both set it. Sizes are in em, so that it can be tried smaller.

#let look = json(bytes(sys.inputs.look))
#let smallest = 6pt
#let indent = 0.95em

// It takes no height, so lines with icons are spaced like the rest.
#let inline-icon(file) = box(width: 1.16em, place(
  left + bottom,
  dy: 0.17em,
  image(file, width: 1em, height: 1em, fit: "contain"),
))

// An icon shares a box with the word after it, so that the two never part at a line's end.
#let pictured(words, file) = {
  let (number, first, rest) = words.match(regex("(?s)^(\\d+ )?(\\S*)(.*)$")).captures
  box(number + inline-icon(file) + first) + rest
}

#let set-runs(runs) = for run in runs {
  let words = if run.icon == "" { run.text } else { pictured(run.text, run.icon) }
  if run.strong { text(weight: "bold", words) } else { words }
}

#let set-line(line, lead: none) = {
  let words = lead + set-runs(line.runs)
  if line.depth == 0 and not line.bullet { return par(words) }
  let margin = indent * calc.max(line.depth - int(line.bullet), 0)
  if line.bullet { words = box(width: indent, inset: (left: 0.15em), sym.bullet) + words }
  par(
    first-line-indent: (amount: margin, all: true),
    hanging-indent: margin + indent * int(line.bullet),
    words,
  )
}

#let set-lines(lines, lead: none) = for (number, line) in lines.enumerate() {
  set-line(line, lead: if number == 0 { lead })
}

#let write-in(count) = for _ in range(count) {
  block(width: 100%, height: 1.7em, spacing: 0pt, stroke: (bottom: 0.4pt + luma(45%)))
}

// Lines break at spaces, after dashes and slashes, and anywhere in scripts that use no spaces.
#let unbroken(least) = regex(
  "[^ \n\t\u{ad}\u{200b}\u{2013}\u{2014}\u{e00}-\u{eff}\u{1000}-\u{109f}\u{1780}-\u{17ff}"
    + "\u{2e80}-\u{d7af}\u{f900}-\u{faff}\u{ff00}-\u{ffef}-]{"
    + str(calc.max(least, 1))
    + ",}-?",
)

// The words that stick out of `width`. No letter is much over an em wide, so few need measuring.
#let too-wide(words, width, size, ..style) = {
  let suspects = words.matches(unbroken(int(width / size / 1.15))).map(match => match.text)
  suspects.filter(word => measure(text(size: size, ..style, word)).width > width)
}

#let plain(lines) = (
  lines.map(line => line.runs.map(run => run.text).join(default: "")).join(" ", default: "")
)

#let deepest(lines) = calc.max(0, ..lines.map(line => calc.max(line.depth, int(line.bullet))))
