"""Reads the sections that give a pack its words: modules, resources, markers and sorts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.declarations import discards, fields, literals, plurals
from rulewright.check.mistakes import mistake, unknown
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Span
from rulewright.english import ARTICLES, fold
from rulewright.model.expressions import Constant
from rulewright.model.pack import LANDING, Field, Marker, Module, Provenance, Resource, Sort, Value
from rulewright.model.types import NUMBER, Type
from rulewright.source.nodes import Mapping, Scalar
from rulewright.syntax.built_in_words import RESERVED
from rulewright.syntax.vocabulary import Meaning, split

TRACK_SPACE = "track space"

_SECTIONS = {
    "places": "place",
    "pieces": "piece",
    "tables": "row",
    "parts": "part",
    "kinds": "card",
}


def declare(symbols: Symbols) -> None:
    root = symbols.root
    counts = [count.value for count in yaml_values.scalars(root, "players")]
    symbols.players = tuple(sorted({n for n in counts if type(n) is int})) or (2, 3, 4)
    periods = [period.text for period in yaml_values.scalars(root, "periods")]
    symbols.periods = tuple(dict.fromkeys([*periods, "game"]))
    for period in symbols.periods:
        symbols.vocabulary.add(period, symbols.meaning("period", period, root.span))
    _modules(symbols)
    _built_in_sorts(symbols)
    for section, category in _SECTIONS.items():
        for name, span, node in yaml_values.entries(root, section):
            with symbols.recovering():
                _sort(symbols, category, name, span, node)
    _general_sorts(symbols)
    for name in list(symbols.sorts):
        _name_entries(symbols, symbols.sorts[name])
    for name in list(symbols.nodes):
        _connect(symbols, name)
    for name in list(symbols.nodes):
        symbols.sorts[name] = discards.settle(symbols, symbols.sorts[name])
    _track_fields(symbols)
    _nest_rows(symbols)
    for section, read in (("values", _value), ("resources", _resource), ("markers", _marker)):
        for name, span, node in yaml_values.entries(root, section):
            with symbols.recovering():
                read(symbols, name, span, node)


def entry_nodes(symbols: Symbols, sort: Sort) -> Iterator[tuple[str, Span, Mapping]]:
    """A sort's entries as written. A place, or a piece without kinds, is its own one entry."""
    if sort.category == "card":
        yield from yaml_values.entries(symbols.root, sort.plural)
    elif sort.category == "track":
        yield from yaml_values.entries(symbols.root, "tracks")
    elif sort.category == "row":
        yield from yaml_values.entries(symbols.nodes[sort.name], "rows")
    elif sort.category == "piece" and has_kinds(symbols, sort):
        yield from yaml_values.entries(symbols.nodes[sort.name], "kinds")
    elif sort.category in ("piece", "place"):
        yield sort.name, sort.provenance.span, Mapping({}, sort.provenance.span)


def has_kinds(symbols: Symbols, sort: Sort) -> bool:
    return bool(yaml_values.mapping(symbols.nodes[sort.name], "kinds").entries)


def entry_name(sort: Sort, key: str, node: Mapping) -> str:
    if sort.category == "track":
        return key if fold(key).endswith("track") else f"{key} track"
    return yaml_values.text(node, "name") or (
        key.replace("-", " ").title() if sort.category == "card" else key
    )


def _modules(symbols: Symbols) -> None:
    declared = yaml_values.mapping(symbols.root, "modules").entries
    for name, span, node in yaml_values.entries(symbols.root, "modules"):
        related = {key: yaml_values.scalars(node, key) for key in ("needs", "excludes")}
        for other in (*related["needs"], *related["excludes"]):
            if other.text not in declared:
                symbols.report(unknown("module", other.text, other.span, declared))
        symbols.modules[name] = Module(
            name,
            yaml_values.text(node, "name", name.replace("-", " ").title()),
            yaml_values.text(node, "about"),
            yaml_values.flag(node, "default"),
            tuple(other.text for other in related["needs"]),
            tuple(other.text for other in related["excludes"]),
            symbols.provenance(node, span),
        )
        symbols.vocabulary.add(f"{name} module", symbols.meaning("module", name, span))
    chosen = {name for name, module in symbols.modules.items() if module.default}
    for module in (symbols.modules[name] for name in sorted(chosen)):
        if chosen & set(module.excludes) or set(module.needs) & set(declared) - chosen:
            message = f'"{module.id}" is on by default, but cannot be with the other defaults'
            hint = "see its `needs` and `excludes`"
            symbols.report(mistake("bad-declaration", message, module.provenance.span, hint))


def _built_in_sorts(symbols: Symbols) -> None:
    here = Provenance(symbols.root.span)
    position = Field("position", "value", NUMBER)
    marks = Field("spaces", "parts", Type("thing", (TRACK_SPACE,), many=True))
    for sort in (
        Sort("player", "players", "player", here, {}),
        Sort("track", "tracks", "track", here, {"spaces": marks}, holds=(TRACK_SPACE,)),
        Sort(TRACK_SPACE, "track spaces", "part", here, {"position": position}),
    ):
        symbols.sorts[sort.name] = sort
        meaning = symbols.meaning("sort", sort.name, here.span)._replace(layer=0)
        symbols.vocabulary.add_noun(sort.name, sort.plural, meaning)


def _general_sorts(symbols: Symbols) -> None:
    for word in ("card", "piece", "place"):
        if not symbols.vocabulary.meanings(word + "s") or word == "place":
            meaning = symbols.meaning("general", word, symbols.root.span)._replace(layer=0)
            symbols.vocabulary.add_noun(word, word + "s", meaning)


def _sort(symbols: Symbols, category: Any, key: str, span: Span, node: Mapping) -> None:
    name, many = key, plurals.of(symbols, key, span, node, is_card=category == "card")
    if category == "row":
        name, many = yaml_values.text(node, "row", key.removesuffix("s")), key
    word = "place" if category == "place" else "sort"
    if name in symbols.sorts:
        raise mistake("name-clash", f'"{name}" is declared twice', span, "choose another name")
    for spelling in (name, many):
        symbols.claim(spelling, span, word)
    seen_by: Any = yaml_values.text(node, "seen by", "everyone")
    symbols.nodes[name] = node
    symbols.sorts[name] = Sort(
        name,
        many,
        category,
        symbols.provenance(node, span),
        {},
        per_player=yaml_values.text(node, "of") == "player",
        seen_by=seen_by,
        pile=yaml_values.flag(node, "pile"),
    )
    if category == "row":
        symbols.vocabulary.add_noun(name, many, symbols.meaning(word, name, span))
    else:
        plurals.add_noun(symbols, name, span, node, symbols.meaning(word, name, span))


def _name_entries(symbols: Symbols, sort: Sort) -> None:
    if sort.category == "place" or (sort.category == "piece" and not has_kinds(symbols, sort)):
        return
    vocabulary = symbols.vocabulary
    category = "kind" if sort.category == "piece" else sort.category
    for key, span, node in entry_nodes(symbols, sort):
        meaning = symbols.meaning(category, key, span, sort.name)
        name = entry_name(sort, key, node)
        if category == "card":
            if "each player" in node.entries:
                symbols.per_player_cards.add(key)
            elif yaml_values.text(node, "count", "1") == "1":
                symbols.single_cards.add(key)
            for spelling in dict.fromkeys((name, f"{name} {sort.name}", key)):
                if _can_name_a_card(spelling):
                    vocabulary.add(spelling, meaning)
            continue
        with symbols.recovering():
            symbols.claim(name, span, category, sort.name)
            if category == "kind":
                plurals.add_noun(symbols, name, span, node, meaning)
            else:
                vocabulary.add(name, meaning)


def _can_name_a_card(name: str) -> bool:
    """A card may be called anything, but a name like "2 Coins" must not take over sentences."""
    words = split(name)
    return bool(words) and words[0][:1].isalpha() and words[0] not in {*ARTICLES, *RESERVED}


def _connect(symbols: Symbols, name: str) -> None:
    """Gives a sort its fields, and the other sorts that it names."""
    sort, node = symbols.sorts[name], symbols.nodes[name]
    declared = fields.declare(symbols, node, default_effect=sort.category == "card")
    holds = [
        field.type.sorts[0] for field in declared.values() if field.role == "parts" and field.type
    ]
    if sort.category == "part" and holds:
        symbols.report(mistake("bad-declaration", "a part cannot have parts", sort.provenance.span))
        declared, holds = {}, []
    for held in yaml_values.scalars(node, "holds"):
        with symbols.recovering():
            holds += fields.sorts_named(symbols, held, ("piece", "card"))
    places = {}
    for key in ("refills from", "starts in", "goes to", "returns to"):
        if place := yaml_values.scalar(node, key):
            with symbols.recovering():
                places[key.replace(" ", "_")] = _place_for(symbols, sort, key, place)
    per_player = sort.per_player or _all_in_colours(symbols, sort)
    symbols.sorts[name] = replace(
        sort,
        fields=declared,
        holds=tuple(dict.fromkeys(holds)),
        per_player=per_player,
        **places,  # type: ignore[arg-type]
    )


def _place_for(symbols: Symbols, sort: Sort, key: str, name: Scalar) -> str:
    (place,) = fields.sorts_named(symbols, name, ("place",))[:1]
    if key == "refills from":
        return place
    holds = [
        held
        for written in yaml_values.scalars(symbols.nodes[place], "holds")
        for held in fields.sorts_meant(symbols, written.text)
    ]
    if sort.name not in holds:
        message = f'the place "{place}" does not hold {sort.plural}'
        raise mistake("bad-declaration", message, name.span, f"add {sort.name} to its `holds`")
    return place


def _all_in_colours(symbols: Symbols, sort: Sort) -> bool:
    if sort.category not in ("piece", "card"):
        return False
    shared = symbols.nodes[sort.name].entries
    written = [{**shared, **node.entries} for _, _, node in entry_nodes(symbols, sort)]
    return bool(written) and all("each player" in keys and "count" not in keys for keys in written)


def _track_fields(symbols: Symbols) -> None:
    declared = dict(symbols.sorts[TRACK_SPACE].fields)
    for _, _, node in yaml_values.entries(symbols.root, "tracks"):
        declared |= fields.declare(symbols, node, default_effect=False)
    declared["effect"] = Field("effect", "effect")
    tracks = (node for _, _, node in yaml_values.entries(symbols.root, "tracks"))
    spaces = (space for track in tracks for _, _, space in yaml_values.entries(track, "spaces"))
    if any(LANDING in space.entries for space in spaces):
        declared[LANDING] = Field(LANDING, "effect")
    if yaml_values.mapping(symbols.root, "tracks").entries:
        symbols.vocabulary.add("space", Meaning("unit", "space"))
        if not symbols.vocabulary.meanings("spaces"):
            symbols.vocabulary.add("spaces", Meaning("field", "spaces", plural=True))
    symbols.sorts[TRACK_SPACE] = replace(symbols.sorts[TRACK_SPACE], fields=declared)


def _nest_rows(symbols: Symbols) -> None:
    for name in symbols.in_category("row"):
        for _, _, node in entry_nodes(symbols, symbols.sorts[name]):
            if written := yaml_values.scalar(node, "in"):
                with symbols.recovering():
                    outer = symbols.sorts[literals.holder(symbols, written).type.sorts[0]]
                    if outer.name == name or outer.name in symbols.inside([name]):
                        message = f"{symbols.sorts[name].plural} cannot lie in {outer.plural}"
                        raise mistake("bad-declaration", message, written.span)
                    holds = tuple(dict.fromkeys((*outer.holds, name)))
                    symbols.sorts[outer.name] = replace(outer, holds=holds)


def _value(symbols: Symbols, name: str, span: Span, node: Mapping) -> None:
    symbols.claim(name, span, "value")
    plurals.add_noun(symbols, name, span, node, symbols.meaning("value", name, span))
    if "is" in node.entries:
        value = literals.named_value(symbols, name, node.entries["is"])
        symbols.values[name] = Value(name, value, symbols.provenance(node, span))


def _resource(symbols: Symbols, name: str, span: Span, node: Mapping) -> None:
    many = plurals.of(symbols, name, span, node)
    for spelling in dict.fromkeys((name, many)):
        symbols.claim(spelling, span, "resource")
    plurals.add_noun(symbols, name, span, node, symbols.meaning("resource", name, span))
    start = node.entries.get("start")
    seen_by: Any = yaml_values.text(node, "seen by", "everyone")
    symbols.resources[name] = Resource(
        name,
        many,
        literals.number(symbols, start) if start else Constant(NUMBER, 0),
        yaml_values.number(node, "limit"),
        seen_by,
        symbols.provenance(node, span),
    )
    fields.expect_one_shape(symbols, name, NUMBER, span)


def _marker(symbols: Symbols, name: str, span: Span, node: Mapping) -> None:
    symbols.claim(name, span, "marker")
    symbols.vocabulary.add(name, symbols.meaning("marker", name, span))
    written = yaml_values.scalar(node, "is")
    type = fields.value_type(symbols, written, fixed=False) if written else NUMBER
    if type.many:
        raise mistake(
            "bad-declaration", "a marker holds one value", span, "use a place for several"
        )
    holder = yaml_values.text(node, "of", "player")
    if holder != "game" and (of := yaml_values.scalar(node, "of")):
        holder = fields.sorts_named(
            symbols, of, ("player", "piece", "card", "row", "place", "part")
        )[0]
    start = node.entries.get("start")
    seen_by: Any = yaml_values.text(node, "seen by", "everyone")
    value = literals.value(symbols, start, type) if start else None
    symbols.markers[name] = Marker(
        name, type, holder, value, seen_by, symbols.provenance(node, span)
    )
    fields.expect_one_shape(symbols, name, type, span)
