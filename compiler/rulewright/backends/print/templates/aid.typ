// A player aid on a page.

#import "outline.typ": *

#let (outline, paper, style, size, columns) = json(bytes(sys.inputs.job))

#show: pages.with(outline, paper, columns, size * 1pt)

#masthead(outline, look.styles.at(style), 19pt)
#set-chapters(outline.chapters, size * 1pt, column-width(paper, columns))
#metadata(none)<the_end>
