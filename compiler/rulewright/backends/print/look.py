"""How a pack looks on paper: its `print:` section, with a default for whatever it leaves out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.fonts import BASE_FAMILY, Font, shipped_font
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.sizes import CARD_SIZES, Size
from rulewright.english import fold
from rulewright.model.pack import Entry
from rulewright.source.nodes import Scalar

Sections = tuple[tuple[Scalar, tuple[Scalar, ...]], ...]  # headings, each with the names under it


@dataclass(frozen=True)
class Icon:
    picture: Picture
    colour: str | None = None

    def on(self, ground: str, ink: str) -> Picture:
        """Drawn in its own colour, darkened until it shows on `ground`, or else in `ink`."""
        return self.picture.inked(colours.readable(self.colour, ground) if self.colour else ink)


@dataclass(frozen=True)
class KindLook:
    colour: str = colours.PALETTE[0]
    size: Size = CARD_SIZES["poker"]
    pattern: str = "rays"
    icon: Icon | None = None
    back: Picture | None = None
    pile: str = ""  # a field
    piles: Mapping[str, str] = field(default_factory=dict)  # colours, by folded pile
    badge: str = ""  # a field


@dataclass(frozen=True)
class Look:
    general: KindLook = field(default_factory=KindLook)  # of the sheets, and what kinds start from
    background: str = colours.WHITE
    frame: str = "full"
    corners: str = "round"
    text_size: float | None = None
    title_font: Font | None = None
    text_font: Font | None = None
    more_fonts: tuple[Font, ...] = ()
    icons: Mapping[str, Icon] = field(default_factory=dict)  # by every folded spelling
    kinds: Mapping[str, KindLook] = field(default_factory=dict)
    hide: tuple[Scalar, ...] = ()
    phases: tuple[Scalar, ...] = ()
    smallest: float = 6  # points
    sheet: Sections = ()
    reference: Sections = ()
    # For the table in a browser: each title, with its places in rows. None is a gap.
    boards: Mapping[str, tuple[tuple[Entry | None, ...], ...]] = field(default_factory=dict)

    @cached_property
    def fonts(self) -> tuple[Font, ...]:
        """In the order in which rule text tries them for a character."""
        base = shipped_font(BASE_FAMILY)
        ordered = (self.text_font or base, base, *self.more_fonts, self.title_font or base)
        return tuple(dict.fromkeys(ordered))

    def saving_ink(self) -> Look:
        """Outlines on white paper. A card keeps its own art, and a back does not."""
        kinds = {name: replace(k, pattern="none", back=None) for name, k in self.kinds.items()}
        general = replace(self.general, pattern="none")
        return replace(self, general=general, kinds=kinds, background=colours.WHITE, frame="bare")

    def icon(self, name: str) -> Icon | None:
        return self.icons.get(fold(name))
