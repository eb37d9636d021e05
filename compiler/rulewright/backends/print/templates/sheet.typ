// The full reference: contents, chapters and index.

#import "outline.typ": *

#let (outline, paper, style) = json(bytes(sys.inputs.job))
#let style = look.styles.at(style)
#let size = 9pt
#let colour = style.ink

#show: pages.with(outline, paper, 2, size)

#let page-of(anchor) = context {
  let target = locate(label(anchor))
  link(target, str(target.page()))
}

#masthead(outline, style, 27pt, 30mm)

#if outline.about != "" { par(text(size: size * 1.12, outline.about)) }

#let contents = outline.chapters.map(chapter => (chapter.title, chapter.anchor))
#if outline.index != () {
  block(width: 100%, above: 1.4em, fill: rgb(colour).lighten(92%), inset: 3mm, radius: 1.2mm, {
    for (title, anchor) in (..contents, ("Index", "index")) {
      par(link(label(anchor), title) + " " + box(width: 1fr, repeat(gap: 0.2em, text(fill: grey, "."))) + " " + page-of(anchor))
    }
  })
}

#if outline.key != () {
  set text(size: size * 0.88, fill: grey)
  block(above: 1.4em, for (sign, meaning) in outline.key {
    par(spacing: 1em, (if sign.clusters().len() == 1 { sign } else { mark(sign, size) }) + h(0.3em) + " " + meaning)
  })
}

#set-chapters(outline.chapters, size, column-width(paper, 2))

#if outline.index != () {
  set-chapters(((title: "Index", anchor: "index", colour: colour, groups: ()),), size, 0pt)
  set text(size: size * 0.92)
  let letters = (:)
  for (letter, title, anchor) in outline.index {
    if letter not in letters { letters.insert(letter, ()) }
    letters.at(letter).push(title + "\u{a0}" + text(weight: "bold", page-of(anchor)))
  }
  for (letter, entries) in letters {
    let initial = box(width: 1.7em, heading-text(fill: rgb(colour), letter))
    // In paragraphs of a bearable length, since breaking one takes more than linear time.
    for (number, some) in entries.chunks(60).enumerate() {
      par(hanging-indent: 1.7em, spacing: 1em, (if number == 0 { initial } else { box(width: 1.7em) }) + some.join("\u{a0}· "))
    }
  }
}
