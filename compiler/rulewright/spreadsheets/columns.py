"""The columns that a pack's cards make, and what may be written in each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from rulewright.english import slug
from rulewright.model.pack import Basis, Field, Pack, Sort

Shape = Literal["text", "effect", "wording", "number", "numbers", "flag", "choice", "list", "pairs"]

_ID_AND_KIND = ("id", "kind")
_SYNONYMS = {"flavor": "flavour", "card-id": "id", "card-name": "name", "card-kind": "kind"}


@dataclass(frozen=True)
class Column:
    key: str  # in a card's YAML
    shape: Shape
    choices: tuple[str, ...] = ()
    is_plain: bool = False  # a field of numbers, flags or its own choices, which could take more

    @property
    def heading(self) -> str:
        return f"{self.key} field" if self.key.lower() in _ID_AND_KIND else self.key


class Columns:
    """Two kinds of card may each have a field of one name. They share its heading."""

    def __init__(self, pack: Pack) -> None:
        sorts = [sort for sort in pack.sorts.values() if sort.category == "card"]
        self.plurals = {sort.name: sort.plural for sort in sorts}  # of each kind of card
        first = _by_heading([Column("name", "text"), Column("effect", "effect")])
        last = _by_heading(_common(pack))
        self.common = {"name": first["name"]} | last
        self.of_kind = {sort.name: self.common | _by_heading(_own(pack, sort)) for sort in sorts}
        own = {h: c for kind in self.of_kind.values() for h, c in kind.items() if h not in last}
        self.all = first | own | last
        self.former: dict[str, Column] = {}  # those whose type an import has changed
        self.headings = (*_ID_AND_KIND, *self.all)
        self._spellings = _SYNONYMS | {slug(heading): heading for heading in self.headings}

    def heading(self, written: str) -> str | None:
        """The heading that is meant, whatever its case, accents and punctuation."""
        return written if written in self.all else self._spellings.get(slug(written))

    def kind(self, written: str) -> str | None:
        wanted = slug(written)
        kinds = self.plurals.items()
        return next((one for one, many in kinds if wanted in (slug(one), slug(many))), None)

    def add_kind(self, kind: str, plural: str) -> None:
        self.plurals[kind], self.of_kind[kind] = plural, dict(self.common)

    def add(self, kind: str, column: Column) -> None:
        self.of_kind[kind][column.heading] = self.all[column.heading] = column

    def effects(self, kind: str) -> list[str]:
        return [one.key for one in self.of_kind[kind].values() if one.shape == "effect"]

    def column(self, kind: str, heading: str) -> Column:
        return self.of_kind[kind].get(heading) or self.all[heading]


def _by_heading(columns: list[Column]) -> dict[str, Column]:
    return {column.heading: column for column in columns}


def _own(pack: Pack, sort: Sort) -> list[Column]:
    return [_of_field(pack, field) for field in sort.fields.values()]


def _of_field(pack: Pack, field: Field) -> Column:
    type = field.type
    if type is None:
        return Column(field.name, "effect")
    if type.base == "number":
        return Column(field.name, "numbers" if type.many else "number", (), not type.many)
    if type.many:
        return Column(field.name, "list")
    if type.base == "truth":
        return Column(field.name, "flag", ("true", "false"), is_plain=True)
    named = tuple(
        entry.id for sort in type.sorts if sort in pack.sorts for entry in pack.sorts[sort].entries
    )
    choices = field.choices or named
    return Column(field.name, "choice" if choices else "text", choices, bool(field.choices))


def _common(pack: Pack) -> list[Column]:
    return [
        Column("count", "number"),
        Column("each player", "number"),
        Column("min players", "number"),
        Column("module", "choice", tuple(pack.modules)),
        Column("without", "list"),
        Column("values", "pairs"),
        Column("text", "wording"),
        Column("reminder", "text"),
        Column("flavour", "text"),
        Column("art", "text"),
        Column("basis", "choice", get_args(Basis)),
        Column("note", "text"),
    ]
