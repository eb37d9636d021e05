// A player aid on a page.

#import "outline.typ": *

#let (outline, paper, style, size, columns, unused) = json(bytes(sys.inputs.job))

#show: pages.with(outline, paper, columns, size * 1pt, unused: unused * 1mm)

#masthead(outline, look.styles.at(style), 19pt)
#set-chapters(outline.chapters, size * 1pt, column-width(paper, columns))
#metadata(none)<the_end>
