"""What goes on paper, as plain data: every format sets these, and none looks at the pack."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.sizes import Size
from rulewright.backends.wording.text import Run, Text
from rulewright.diagnostics import Span

Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Passage:
    """One effect's wording, or lines on which to write in an effect that nobody knows."""

    text: Text
    label: str = ""
    write_in: bool = False
    follows: bool = False  # belongs to the one before it, as a reminder does
    heading: str = ""  # over this and those after it, on a card with several subjects


@dataclass(frozen=True)
class Token:
    """A space on a card, or one piece that the card names."""

    label: str
    icon: Picture | None = None
    caption: Runs = ()


@dataclass(frozen=True)
class Tokens:
    label: str
    tokens: tuple[Token, ...]
    spaces: bool  # things are put on these


@dataclass(frozen=True)
class Stat:
    """A value in a corner, which its icon or else its label explains."""

    words: str
    label: str = ""
    icons: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class Style:
    size: Size
    pattern: str
    colour: str
    on_colour: str
    frame: str
    on_frame: str
    on_foot: str
    ink: str  # the colour, dark enough for text on the background
    tint: str
    band: str  # behind the ribbon's words, which are `on_colour`
    headed: bool = True  # there is room above the panel for a name


@dataclass(frozen=True)
class Back:
    style: Style
    title: str
    pile: str = ""
    emblem: Picture | None = None
    art: Picture | None = None


@dataclass(frozen=True)
class Face:
    id: str
    name: str
    span: Span
    style: Style
    back: Back
    ribbon: str
    passages: tuple[Passage, ...]
    count: int = 1
    titled: bool = True
    stats: tuple[tuple[Stat, ...], ...] = ((), (), (), ())  # in the order of look.CORNERS
    badged: bool = False  # its kind has the top right corner in use, so names start at the left
    footer: str = ""
    backdrop: Picture | None = None  # the designer's own frame
    # What has the most room: its text, its window, its words set large, or its art to the cut.
    layout: Literal["text", "window", "words", "art"] = "text"
    crops_art: bool = True
    keeps_window: bool = False  # however long the text is
    letters: str = ""  # in place of an emblem
    emblem: Picture | None = None
    art: Picture | None = None
    window: bool = True  # whether to spend room on the art or the emblem
    facts: Text = ()
    rows: tuple[Tokens, ...] = ()
    flavour: str = ""
    marks: tuple[str, ...] = ()
    corner: str = ""  # which tables it is on
    plain: bool = False  # nothing but text, so that its height can be guessed

    def lines(self) -> Text:
        return _lines(self.facts, self.passages)

    def around(self) -> list[str]:
        """All the text outside its body, but for its name."""
        stats = (f"{stat.words} {stat.label}" for corner in self.stats for stat in corner)
        return [self.ribbon, *stats, self.letters, self.footer, self.back.pile, *self.marks]

    def prose(self) -> str:
        """All the text of its body."""
        tokens = [token for row in self.rows for token in row.tokens]
        labels = (part.label for parts in (self.passages, self.rows, tokens) for part in parts)
        runs = [*(line.runs for line in self.lines()), *(token.caption for token in tokens)]
        headings = (passage.heading for passage in self.passages)
        return " ".join([*map(_words, runs), *labels, *headings, self.flavour])


@dataclass(frozen=True)
class Note:
    """Why a rule is a ruling, a stand-in or not known. A sheet gathers these at its end."""

    basis: str
    text: str
    part: str = ""  # of the item, unless it is about the whole
    borrowed: bool = False  # from a phrase or term that the item relies on without naming it


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    rows: tuple[tuple[Runs, ...], ...]


@dataclass(frozen=True)
class Item:
    """One thing to look up: a card, a phrase, a term, a table."""

    title: str
    span: Span
    passages: tuple[Passage, ...] = ()
    icon: Picture | None = None
    tags: str = ""
    facts: Text = ()
    grid: Grid | None = None
    marks: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    signs: str = ""  # after the title, each explained in the outline's key
    run_in: bool = False  # the text starts on the title's line, as in a glossary
    row: bool = False  # the text stands beside the title, as in a table
    anchor: str = ""
    names: tuple[str, ...] = ()  # for the index, if it stands for several like cards
    derived: bool = False  # it speaks of other items, by their names
    keywords: tuple[tuple[str, str], ...] = ()  # the phrases and terms that it names, by key

    def lines(self) -> Text:
        return _lines(self.facts, self.passages)

    def prose(self) -> str:
        """All its text."""
        grid = self.grid or Grid((), ())
        runs = [*(line.runs for line in self.lines()), *(cell for row in grid.rows for cell in row)]
        labels = (*grid.header, *(passage.label for passage in self.passages))
        return " ".join([self.title, *map(_words, runs), *labels, self.tags, *self.marks])


@dataclass(frozen=True)
class Group:
    title: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    groups: tuple[Group, ...]
    colour: str
    anchor: str = ""


@dataclass(frozen=True)
class Captions:
    """The templates' own words."""

    ruler: str = "This line is 50 mm long. Print at 100% (“actual size”), not “fit to page”."
    contents: str = "Contents"
    index: str = "Index"
    name: str = "Name"
    rule: str = "Rule"
    search: str = "Search the rules"
    found: str = "Found"


@dataclass(frozen=True)
class Outline:
    """A sheet or a player aid."""

    title: str
    subtitle: str
    span: Span
    chapters: tuple[Chapter, ...]
    about: str = ""
    key: tuple[tuple[str, str], ...] = ()  # marks, each with its meaning
    index: tuple[tuple[str, str, tuple[str, ...]], ...] = ()  # (initial, title, anchors)
    language: str = "en"
    captions: Captions = Captions()

    @property
    def items(self) -> list[Item]:
        return [item for part in self.chapters for group in part.groups for item in group.items]


def _lines(facts: Text, passages: tuple[Passage, ...]) -> Text:
    return (*facts, *(line for passage in passages for line in passage.text))


def _words(runs: Runs) -> str:
    return "".join([run.text for run in runs])
