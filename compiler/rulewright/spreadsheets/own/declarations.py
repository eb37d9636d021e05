"""The kinds, places, fields and resources that a designer's own list needs."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rulewright.check.readings.stand_ins import without_ending
from rulewright.compose.sections import BUILT_IN
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold, plural
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup
from rulewright.source.plain_yaml import Data, data_of
from rulewright.spreadsheets import cells, headings
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.reading.headers import Header
from rulewright.spreadsheets.reading.rows import Row
from rulewright.syntax.built_in_words import built_in_words

Settings = dict[Keys, Data]

_UNNAMED_SHEET = re.compile(r"((sheet|tabelle|feuille?|hoja|table|page|data|deck|card)s? ?[0-9]*)?")
_TAKEN = ("player", "hand", "piece", "place", "track", "round", "turn", "game", "coin", "point")
# No card means anything else by these.
_EVERYDAY = {"coin": r"\bcoins?\b", "point": r"(?<!hit )(?<!action )\b(points?|vps?)\b"}
_HELD: Keys = ("places", "hand", "holds")
_MOST_CHOICES, _LONGEST_CHOICE = 24, 30


class Declarations:
    """Gathers `settings`, and teaches the table's columns each of them."""

    def __init__(self, table: Table, root: Mapping, found: list[Diagnostic]) -> None:
        self.settings: Settings = {}
        self.new_kinds: list[str] = []
        self._table, self._columns, self._root, self._found = table, table.columns, root, found

    def kind_of(self, header: Header, is_alone: bool, may_be_new: bool) -> str:
        """Nothing if each row must say."""
        columns, sheet = self._columns, header.cards.sheet.name
        name = _kind_name(sheet)
        if kind := columns.kind(sheet) or self._kind_of_its_cards(header):
            return kind
        if "kind" not in header.columns and may_be_new and not (is_alone and columns.plurals):
            return columns.kind(name) or self._new_kind("card" if is_alone else name)
        return next(iter(columns.plurals)) if len(columns.plurals) == 1 else ""

    def _kind_of_its_cards(self, header: Header) -> str:
        if not header.is_theirs or "name" not in header.columns:
            return ""
        kinds = {fold(card.texts["name"]): card.kind for card in self._table.cards.values()}
        votes = Counter(kinds.get(fold(name), "") for name in header.texts("name"))
        return next((kind for kind, _ in votes.most_common(1)), "")

    def _new_kind(self, kind: str) -> str:
        self._columns.add_kind(kind, plural(kind))
        self.new_kinds.append(kind)
        deck, discards = (f"{kind} {p}" if kind != "card" else p for p in ("deck", "discard pile"))
        places = lookup(self._root, "places")
        if lookup(places, deck) or lookup(places, discards):
            self.settings["kinds", kind] = {}
            return kind
        held = self.settings.get(_HELD) or data_of(lookup(self._root, *_HELD))
        self.settings |= {
            ("kinds", kind, "starts in"): deck,
            ("kinds", kind, "goes to"): "hand",
            ("kinds", kind, "returns to"): discards,
            ("places", deck): _pile(kind) | {"seen by": "nobody", "refills from": discards},
            ("places", discards): _pile(kind),
            _HELD: [*(held if isinstance(held, list) else filter(None, [held])), kind],
        }
        if held is None:
            self.settings["places", "hand", "of"] = "player"
            self.settings["places", "hand", "seen by"] = "owner"
            self._unless_there(("figures", "hand"), "cards in their hand")
        self._unless_there(("periods",), ["round", "turn"])
        return kind

    def _unless_there(self, keys: Keys, data: Data) -> None:
        if lookup(self._root, *keys) is None:
            self.settings[keys] = data

    def fields(self, rows: Sequence[tuple[str, Row]], is_own: bool) -> None:
        """Declares what is new, and makes room in a designer's own field for a new value."""
        texts: dict[str, dict[str, Row]] = defaultdict(dict)  # each with the first row that has it
        users: dict[str, dict[str, Header]] = defaultdict(dict)  # by kind
        filled: Counter[str] = Counter()
        for kind, row in rows:
            for heading in row.cells.keys() - {"id", "kind", *self._columns.common}:
                if text := row.text(heading):
                    texts[heading].setdefault(text, row)
                    users[heading].setdefault(kind, row.header)
                    filled[heading] += 1
        headers = {id(row.header): row.header for _, row in rows}.values()
        for kind in self.new_kinds:
            self._columns.add(kind, Column("effect", "effect"))
        for heading in dict.fromkeys(h for header in headers for h in header.columns if h in texts):
            old = self._columns.all.get(heading)
            if old and not is_own:
                continue
            first = next(iter(users[heading].values()))
            if old:
                column = self._widened(old, texts[heading])
            else:
                column = _typed(first.fields[heading], list(texts[heading]), filled[heading])
            for kind, own in self._columns.of_kind.items():
                if heading in own and column != old:
                    self._declare(kind, column, "")
                elif heading not in own and kind in users[heading]:
                    self._declare(kind, column, users[heading][kind].written(heading))

    def _widened(self, column: Column, texts: dict[str, Row]) -> Column:
        if not column.is_plain:
            return column
        if column.shape == "choice":
            return replace(column, choices=_distinct([*column.choices, *texts]))
        fits = _is_a_flag if column.shape == "flag" else _is_a_number
        odd = next((text for text in texts if not fits(text)), None)
        if odd is None or not texts[odd].header.is_theirs or texts[odd].cell(column.heading).damage:
            return column
        message = f'"{odd[:40]}" is no {column.shape}, so "{column.key}" becomes a field of text'
        hint = "if that is a slip, correct it, and the field's type in the pack"
        self._found.append(
            texts[odd].mistake(column.heading, "guessed-heading", message, hint, "warning")
        )
        self._columns.former[column.heading] = column
        return Column(column.key, "text")

    def _declare(self, kind: str, column: Column, written: str) -> None:
        fields: Keys = ("kinds", kind, "fields")
        if "effect" in self._columns.of_kind[kind] and not lookup(self._root, *fields):
            self.settings.setdefault((*fields, "effect"), "effect")
        self._columns.add(kind, column)
        type: Data = list(column.choices) if column.shape == "choice" else column.shape
        if isinstance(lookup(self._root, *fields, column.key), Mapping):
            self.settings[*fields, column.key, "is"] = type
        elif label := _label(column.key, written):
            self.settings[*fields, column.key] = {"is": type, "label": label}
        else:
            self.settings[*fields, column.key] = type

    def everyday_resources(self, rules: Sequence[str], taken: Sequence[str]) -> None:
        text, fields = fold(" ".join(rules)), self._columns.all
        for name, pattern in _EVERYDAY.items():
            is_free = name not in taken and (name not in fields or fields[name].shape == "number")
            if is_free and re.search(pattern, text):
                self.settings["resources", name] = {}


def _pile(kind: str) -> dict[str, Data]:
    return {"holds": [kind], "pile": True}


def _kind_name(sheet: str) -> str:
    name = re.sub(r" (cards?|deck)$", "", headings.plain(sheet))
    if _UNNAMED_SHEET.fullmatch(name):
        return "card"
    singulars = (name[:-3] + "f", name[:-3] + "fe", name.removesuffix("oes") + "o")
    one = next((one for one in singulars if plural(one) == name), without_ending(name))
    is_taken = one in _TAKEN or plural(one) in BUILT_IN or built_in_words().meanings(one)
    return f"{one} card" if is_taken or not one[0].isalpha() else one


def _typed(column: Column, texts: list[str], filled: int) -> Column:
    """`texts` are the different ones among the cells that are `filled`."""
    if column.shape == "effect":
        return column
    if all(cells.whole_number(text) is not None for text in texts):
        return Column(column.key, "number", is_plain=True)
    is_a_cost = any(column.key in some for some in headings.BY_CORNER.values())
    if all(_is_a_flag(text) and not text.isdigit() for text in texts) and not is_a_cost:
        return Column(column.key, "flag", ("true", "false"), is_plain=True)
    choices = _distinct(texts)
    are_few = len(choices) <= _MOST_CHOICES and not is_a_cost
    are_shared = len(choices) * 1.5 <= filled or column.key in headings.CATEGORIES
    if are_few and are_shared and all(map(_can_be_a_choice, choices)):
        return Column(column.key, "choice", choices, is_plain=True)
    return column


def _distinct(texts: Sequence[str]) -> tuple[str, ...]:
    first = {fold(text): text for text in reversed(texts)}
    return tuple(dict.fromkeys(first[fold(text)] for text in texts))


def _can_be_a_choice(text: str) -> bool:
    """A choice is a word for rules, so it must not hide one of the language's small words."""
    is_a_name = len(text) <= _LONGEST_CHOICE and re.fullmatch(r"[^\W\d_][\w '-]*", text)
    meanings = built_in_words().meanings(text) if len(text) > 1 else ()
    return bool(is_a_name) and all(meaning.category != "keyword" for meaning in meanings)


def _is_a_flag(text: str) -> bool:
    return fold(text) in (*cells.TRUE, *cells.FALSE)


def _is_a_number(text: str) -> bool:
    return cells.whole_number(text.removeprefix("+")) is not None or ":" in text


def _label(name: str, written: str) -> str:
    """The heading as it was written, if the field's name would not print as that."""
    label = " ".join(written.strip("[]").replace("_", " ").split())
    is_short_for_something = label.isupper() and 1 < len(label) < 4
    is_the_name = headings.plain(label) == name and re.fullmatch(r"[A-Za-z0-9 ]+", label)
    return "" if is_the_name and not is_short_for_something else label[:80]
