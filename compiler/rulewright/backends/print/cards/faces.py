"""A pack's cards as faces and backs."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import lru_cache

from rulewright.backends.print import basis_marks
from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.pictures import Picture, mean_colour, read_picture
from rulewright.backends.print.cards.slots import Slots
from rulewright.backends.print.content import Back, Face, Passage, Stat, Style, Token, Tokens
from rulewright.backends.print.field_text import Fields, capital, fact, joined, label, members
from rulewright.backends.print.look import Icon, KindLook, Look
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.signs import with_signs_drawn
from rulewright.backends.print.sizes import Size
from rulewright.backends.wording.text import Run, Text
from rulewright.diagnostics import ContentError
from rulewright.english import fold
from rulewright.model.pack import Entry, Field

_TALLEST_WINDOW = 0.54  # as a share of the card; see front.typ
_HEAD, _FOOT = (0.04, 0.13), (0.93, 0.965)  # where the name and the foot lie, likewise
_NUMBER = re.compile(r"(?<![^ #])[-+\u2212]?\d{1,4}(?!\S)")


def _letters(name: str) -> str:
    """A short name whole, or the number that a card is named for, or else its initial."""
    numbers = _NUMBER.findall(name)
    return name if len(name) < 3 else numbers[0] if len(numbers) == 1 else name[:1].upper()


def _laid_out(face: Face, has_art: bool) -> Face:
    """Whatever a card lacks leaves its room to what it has."""
    has_body = face.passages or face.facts or face.rows or face.flavour
    if not has_body and not has_art and face.letters == face.name and not any(face.stats[:2]):
        # A card that is only a number is held in a fan, where only a corner shows.
        index = (Stat(face.name),)
        face = replace(face, titled=False, stats=(index, index, *face.stats[2:]))
    if not face.titled and not any(face.stats[:2]):
        face = replace(face, style=replace(face.style, headed=False))
    if has_body:
        is_only_words = not (face.titled or face.keeps_window or face.rows)
        return replace(face, layout="words", window=False, plain=False) if is_only_words else face
    is_dressed = face.titled or face.backdrop or face.ribbon or face.footer or face.corner
    is_bare = face.crops_art and not (is_dressed or any(face.stats) or face.marks)
    return replace(face, layout="art" if has_art and is_bare else "window")


def style_of(look: Look, kind: KindLook, size: Size | None = None, pile: str = "") -> Style:
    colour = kind.piles.get(fold(pile), kind.colour)
    return _style(size or kind.size, kind.pattern, colour, look.background, kind.frame)


@lru_cache(maxsize=256)
def _style(size: Size, pattern: str, colour: str, background: str, frame: str) -> Style:
    on_colour = colours.text_on(colour)
    light, bare = frame != "full", frame == "bare"
    on_frame = colours.readable(colour, colours.WHITE) if light else on_colour
    return Style(
        size=size,
        pattern=pattern,
        colour=colour,
        on_colour=colours.readable(colour, colours.WHITE) if bare else on_colour,
        frame=colours.WHITE if light else colour,
        on_frame=on_frame,
        on_foot=on_frame,
        ink=colours.readable(colour, background),
        tint=colours.WHITE if bare else colours.lightened(colour, 0.92 if light else 0.8),
        band=colours.WHITE if bare else colour,
    )


def _on_own_frame(style: Style, frame: Picture) -> Style:
    head, foot = (mean_colour(frame, *band) or style.colour for band in (_HEAD, _FOOT))
    return replace(style, on_frame=colours.text_on(head), on_foot=colours.text_on(foot))


class Faces:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._look = printing.look
        self._fields = Fields(printing)
        self._sources = basis_marks.Sources(printing.pack)

    def on_the_table(self) -> list[Entry]:
        printing, selection = self._printing, self._printing.selection
        return [
            card
            for sort in printing.pack.sorts.values()
            if sort.category == "card" and (selection.only or not printing.hides(sort))
            for card in sort.entries
            if selection.wants(card.id) and selection.shows(card.presence)
            if printing.count(card) > 0
            if printing.leaves_room or card.provenance.basis != "unknown"
        ]

    def blank(self, card: Entry) -> Face:
        """Enough of it to find it a place on a page."""
        printing = self._printing
        style = style_of(self._look, self._look.kinds[card.sort], printing.selection.size)
        count = printing.count(card) * printing.selection.copies
        return Face(card.id, card.name, card.provenance.span, style, Back(style, ""), "", (), count)

    def head(self, card: Entry) -> tuple[Style, list[Stat]]:
        """Its colours and the values in its corners, for a table with no room for the rest."""
        kind, fields = self._look.kinds[card.sort], self._fields
        back = style_of(self._look, kind, pile=fields.words(card, kind.pile))
        style = self._front_style(card, kind, back)
        corners = Slots(self._look, fields, card, style).corners(fields.words(card, kind.badge))
        return style, [stat for corner in corners for stat in corner]

    def face(self, card: Entry) -> Face:
        kind, fields = self._look.kinds[card.sort], self._fields
        pile = fields.words(card, kind.pile)
        of_the_back = style_of(self._look, kind, self._printing.selection.size, pile)
        style = self._front_style(card, kind, of_the_back)
        slots = Slots(self._look, fields, card, style)
        passages = fields.passages(card)
        is_a_picture = card.art and not (kind.titled or passages)
        tags, rows, facts = [*([] if is_a_picture else self._family(card)), *slots.banner()], [], []
        for field in fields.given(card, skip=slots.taken):
            if "banner" not in kind.slots and (tag := fields.tag(card, field)):
                tags.append(tag)
            elif tokens := self._tokens(card, field, style):
                rows.append(tokens)
            else:
                facts.append(fact(label(field), fields.value(card, field)))
        title = self._printing.pack.name if card.sort == "card" else capital(card.sort)
        claims = self._sources.of_entry(card)
        ruled = any(c.basis == "ruling" and c.part != basis_marks.DETAILS for c in claims)
        players = fields.players(card.presence)
        corner = ["Ruling: see sheet"] * ruled + [f"{players} players"] * bool(players)
        back_art = kind.backs.get(fold(pile), kind.back)
        has_short_piles = self._has_short_piles(card, kind) and kind.pile not in slots.taken
        is_lettered = has_short_piles and len(pile) < 4
        centre = slots.centre()
        emblem = self._emblem(card, kind, passages)
        if centre:
            emblem = self._look.icon(centre.rstrip("\ufe0f"))
        face = Face(
            id=card.id,
            name=card.name,
            span=card.provenance.span,
            style=style,
            back=Back(of_the_back, title, pile, self._drawn(kind.icon, of_the_back), back_art),
            ribbon=" \u00b7 ".join(tags),
            passages=tuple(replace(one, text=self._signed(one.text)) for one in passages),
            count=self._printing.count(card) * self._printing.selection.copies,
            titled=kind.titled,
            stats=slots.corners(fields.words(card, kind.badge) or (pile if is_lettered else "")),
            badged=bool(kind.badge) or has_short_piles,
            footer=slots.foot(),
            backdrop=kind.frame_picture,
            crops_art=kind.crops_art,
            keeps_window=bool(centre or card.art),
            letters="" if centre and emblem else centre or _letters(card.name),
            emblem=self._drawn(emblem, style),
            facts=self._signed(tuple(facts)),
            rows=tuple(rows if len(rows) > 1 else (replace(row, label="") for row in rows)),
            flavour=card.flavour.strip(),
            marks=basis_marks.marks(claims),
            plain=not rows and not any(passage.write_in for passage in passages),
            corner=" \u00b7 ".join(corner),
        )
        face = _laid_out(face, has_art=card.art is not None)
        return replace(face, art=self._art(card, face)) if card.art else face

    def _front_style(self, card: Entry, kind: KindLook, style: Style) -> Style:
        """A back must not tell what is on the front, so only the front goes by a field."""
        if value := self._fields.words(card, kind.colour_by):
            colour = kind.colours.get(fold(value)) or colours.meant_by(value) or style.colour
            style = _style(style.size, style.pattern, colour, self._look.background, kind.frame)
        return _on_own_frame(style, kind.frame_picture) if kind.frame_picture else style

    def _signed(self, text: Text) -> Text:
        drawn = (with_signs_drawn(line.runs, self._look.icon) for line in text)
        return tuple(replace(line, runs=runs) for line, runs in zip(text, drawn, strict=True))

    def _has_short_piles(self, card: Entry, kind: KindLook) -> bool:
        pile = self._printing.pack.sorts[card.sort].fields.get(kind.pile)
        if pile is None or fold(pile.name) in self._printing.hidden:
            return False
        return any(len(name) < 4 for name in pile.choices or [""])

    def _family(self, card: Entry) -> list[str]:
        """Its kind and its module, where they tell it from other cards."""
        sort = self._printing.pack.sorts[card.sort]
        module = self._printing.pack.modules.get(card.presence.module)
        names = [capital(sort.name)] * (sort.name != "card")
        if module and fold(module.name) not in fold(sort.plural):
            names.append(module.name)
        return names

    def _emblem(self, card: Entry, kind: KindLook, passages: tuple[Passage, ...]) -> Icon | None:
        """The card's own icon, or its kind's, or that of the first thing that its text names."""
        named = (run.icon for each in passages for line in each.text for run in line.runs)
        mentioned = filter(None, map(self._look.icon, named))
        return self._look.icon(card.id) or kind.icon or next(mentioned, None)

    def _drawn(self, icon: Icon | None, style: Style) -> Picture | None:
        return icon.on(self._look.background, style.ink) if icon else None

    def _art(self, card: Entry, face: Face) -> Picture | None:
        size = face.style.size
        window = Size(size.width, size.height * (_TALLEST_WINDOW if face.layout == "text" else 1))
        try:
            return read_picture(*card.art, f"{card.name}'s picture", window) if card.art else None
        except ContentError as error:
            self._printing.problems.extend(error.diagnostics)
            return None

    def _tokens(self, card: Entry, field: Field, style: Style) -> Tokens | None:
        if field.role == "parts":
            spaces = tuple(self._space(part, style) for part in self._fields.parts(card, field))
            return Tokens(label(field), spaces, spaces=True) if spaces else None
        value = card.values.get(field.name)
        pieces = tuple(
            Token(self._fields.entry(named).name, self._drawn(self._look.icon(named.id), style))
            for named in members(value)
        )
        if value and value.type.base == "kind" and pieces and all(piece.icon for piece in pieces):
            return Tokens(label(field), pieces, spaces=False)
        return None

    def _space(self, part: Entry, style: Style) -> Token:
        fields = self._fields
        name, details = fields.described(part, terse=True)
        icon = self._look.icon(name[0].icon) if len(name) == 1 else None
        players = fields.players(part.presence)
        return Token(
            label="".join(run.text for run in name),
            icon=icon.on(colours.WHITE, style.ink) if icon else None,
            caption=joined([details, (Run(players, strong=True),) if players else ()], "\n"),
        )
