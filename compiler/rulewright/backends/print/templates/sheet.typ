// The full reference: contents, chapters and index.

#import "outline.typ": *

#let (outline, paper, style, size) = json(bytes(sys.inputs.job))
#let style = look.styles.at(style)
#let size = size * 1pt
#let colour = style.ink

#show: pages.with(outline, paper, 2, size)

#let pages-of(..anchors) = context {
  let targets = anchors.pos().map(anchor => locate(label(anchor))).dedup(key: location.page)
  targets.map(target => link(target, str(target.page()))).join(",\u{a0}")
}

#masthead(outline, style, 27pt)

#if outline.about != "" { par(text(size: size * 1.12, outline.about)) }

#let contents = outline.chapters.map(chapter => (chapter.title, chapter.anchor))
#if outline.index != () {
  block(width: 100%, above: 1.4em, fill: rgb(colour).lighten(92%), inset: 3mm, radius: 1.2mm, {
    for (title, anchor) in (..contents, (outline.captions.index, "index")) {
      let leader = box(width: 1fr, repeat(gap: 0.2em, text(fill: grey, ".")))
      par((link(label(anchor), title), leader, pages-of(anchor)).join(" "))
    }
  })
}

#key(outline, size)

#set-chapters(outline.chapters, size, column-width(paper, 2))

#if outline.index != () {
  set-chapters(((title: outline.captions.index, anchor: "index", colour: colour, groups: ()),), size, 0pt)
  v(size * 0.7)
  set text(size: size * 0.92)
  let letters = (:)
  for (letter, title, anchors) in outline.index {
    if letter not in letters { letters.insert(letter, ()) }
    letters.at(letter).push(title + "\u{a0}" + text(weight: "bold", pages-of(..anchors)))
  }
  for (letter, entries) in letters {
    // In paragraphs of a bearable length, since breaking one takes more than linear time.
    for (number, some) in entries.chunks(60).enumerate() {
      let initial = box(width: 1.7em, if number == 0 { heading-text(fill: rgb(colour), letter) })
      par(hanging-indent: 1.7em, spacing: 1em, initial + some.join("\u{a0}· "))
    }
  }
}
#metadata(none)<the_end>
