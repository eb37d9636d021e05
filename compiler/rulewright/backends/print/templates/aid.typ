// A player aid on a page.

#import "outline.typ": *

#let (outline, paper, style, size, columns, unused) = json(bytes(sys.inputs.job))

#show: pages.with(outline, paper, columns, size * 1pt, unused: unused * 1mm)

#masthead(outline, look.styles.at(style), 19pt)
#set-chapters(outline.chapters, size * 1pt, column-width(paper, columns))
#key(outline, size * 1pt)
#if outline.about != "" {
  block(above: 1.2em, text(size: legible(size * 0.88pt), fill: grey, outline.about))
}
#metadata(none)<the_end>
