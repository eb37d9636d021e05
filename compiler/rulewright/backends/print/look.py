"""How a pack looks on paper: its `print:` section, with a default for whatever it leaves out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.colours import PALETTE
from rulewright.backends.print.assets.fonts import BASE_FAMILY, Font, shipped_font
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.sizes import CARD_SIZES, Size
from rulewright.english import fold
from rulewright.model.pack import Entry
from rulewright.source.nodes import Scalar

Sections = tuple[tuple[Scalar, tuple[Scalar, ...]], ...]  # headings, each with the names under it

CORNERS = ("top left", "top right", "bottom left", "bottom right")
SLOTS = (*CORNERS, "banner", "foot", "centre")


@dataclass(frozen=True)
class Icon:
    picture: Picture
    colour: str | None = None

    def on(self, ground: str, ink: str) -> Picture:
        """Drawn in its own colour, darkened until it shows on `ground`, or else in `ink`."""
        return self.picture.inked(colours.readable(self.colour, ground) if self.colour else ink)


@dataclass(frozen=True)
class KindLook:
    colour: str = PALETTE[0]
    size: Size = CARD_SIZES["poker"]
    pattern: str = "rays"
    icon: Icon | None = None
    frame: str = "full"
    frame_picture: Picture | None = None
    titled: bool = True
    crops_art: bool = True
    back: Picture | None = None
    pile: str = ""  # a field
    piles: Mapping[str, str] = field(default_factory=dict)  # colours, by folded pile
    backs: Mapping[str, Picture] = field(default_factory=dict)  # by folded pile
    badge: str = ""  # a field, which the body has too
    slots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the fields in each
    colour_by: str = ""  # a field
    colours: Mapping[str, str] = field(default_factory=dict)  # by its folded value

    @property
    def pictures(self) -> list[Picture]:
        own = (self.icon.picture if self.icon else None, self.frame_picture, self.back)
        return [*filter(None, own), *self.backs.values()]

    def bare(self) -> KindLook:
        return replace(self, pattern="none", frame="bare", frame_picture=None, back=None, backs={})


@dataclass(frozen=True)
class Look:
    general: KindLook = field(default_factory=KindLook)  # of the sheets, and what kinds start from
    background: str = colours.WHITE
    covers_frame: bool = True  # the background is laid over a frame that is a picture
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
        kinds = {name: kind.bare() for name, kind in self.kinds.items()}
        return replace(self, general=self.general.bare(), kinds=kinds, background=colours.WHITE)

    def icon(self, name: str) -> Icon | None:
        return self.icons.get(fold(name))
