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

    @property
    def heading(self) -> str:
        return f"{self.key} field" if self.key.lower() in _ID_AND_KIND else self.key


class Columns:
    """Two kinds of card may each have a field of one name. They share its heading."""

    def __init__(self, pack: Pack) -> None:
        self.kinds = {name: sort for name, sort in pack.sorts.items() if sort.category == "card"}
        first = _by_heading([Column("name", "text"), Column("effect", "effect")])
        last = _by_heading(_common(pack))
        self.of_kind = {
            name: {"name": first["name"]} | last | _by_heading(_own(pack, sort))
            for name, sort in self.kinds.items()
        }
        own = {h: c for kind in self.of_kind.values() for h, c in kind.items() if h not in last}
        self.all = first | own | last
        self.headings = (*_ID_AND_KIND, *self.all)
        self._spellings = _SYNONYMS | {slug(heading): heading for heading in self.headings}

    def heading(self, written: str) -> str | None:
        """The heading that is meant, whatever its case, accents and punctuation."""
        return written if written in self.all else self._spellings.get(slug(written))

    def kind(self, written: str) -> str | None:
        wanted = slug(written)
        kinds = self.kinds.values()
        return next((k.name for k in kinds if wanted in (slug(k.name), slug(k.plural))), None)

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
        return Column(field.name, "numbers" if type.many else "number")
    if type.many:
        return Column(field.name, "list")
    if type.base == "truth":
        return Column(field.name, "flag", ("true", "false"))
    named = tuple(
        entry.id for sort in type.sorts if sort in pack.sorts for entry in pack.sorts[sort].entries
    )
    choices = field.choices or named
    return Column(field.name, "choice" if choices else "text", choices)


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
