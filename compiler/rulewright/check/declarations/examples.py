"""Reads a designer's worked cases, and checks the effects and tests written in them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.declarations import definitions, plurals
from rulewright.check.mistakes import mistake, unknown
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.english import series
from rulewright.model import expressions as e
from rulewright.model.examples import PLAYER_NAMES, Answer, Example, Figures, Step
from rulewright.model.pack import Presence
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import PLAYER, TRUTH, Type
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence

_NAME = re.compile(rf"\b({'|'.join(PLAYER_NAMES)})\b")


def read(
    symbols: Symbols, owner: Mapping, presence: Presence, card: str = ""
) -> tuple[Example, ...]:
    examples = []
    for node in yaml_values.items(owner.entries.get("examples")):
        before, example = len(symbols.diagnostics), None
        with symbols.recovering():
            if isinstance(node, Mapping):
                example = _example(symbols, node, presence, card)
        if _needs_what_is_removed(symbols, node, symbols.diagnostics[before:]):
            del symbols.diagnostics[before:]
        elif example:
            examples.append(example)
    return tuple(examples)


def _needs_what_is_removed(symbols: Symbols, example: Node, found: list[Diagnostic]) -> bool:
    """Such an example is set aside: only a rule can stand in the way of a removal."""
    return has_errors(found) and any(
        symbols.layer(removal) > symbols.layer(example.span)
        for removal in symbols.document.removed.values()
    )


def _example(symbols: Symbols, node: Mapping, presence: Presence, card: str) -> Example:
    players = _players(symbols, node, presence)
    modules = None
    if "modules" in node.entries:
        for module in yaml_values.scalars(node, "modules"):
            if module.text not in symbols.modules:
                raise unknown("module", module.text, module.span, symbols.modules)
        modules = tuple(module.text for module in yaml_values.scalars(node, "modules"))
    steps = []
    if setup := yaml_values.scalar(node, "setup"):
        steps.append(Step(setup.span, players[0], script=_script(symbols, setup, players)))
    steps.append(_step(symbols, node, players, card))
    for further in yaml_values.items(node.entries.get("then")):
        if isinstance(further, Mapping):
            steps.append(
                _step(symbols, further, players, card if "part" in further.entries else "")
            )
    given = _figures(symbols, yaml_values.mapping(node, "given"), players)
    seed = yaml_values.number(node, "seed")
    name = yaml_values.text(node, "name")
    return Example(
        name, node.span, players, modules, 1 if seed is None else seed, given, tuple(steps)
    )


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Mapping):
        yield from node.entries
    for inner in (
        node.items
        if isinstance(node, Sequence)
        else node.entries.values()
        if isinstance(node, Mapping)
        else ()
    ):
        yield from _texts(inner)


def _players(symbols: Symbols, node: Mapping, presence: Presence) -> tuple[str, ...]:
    written = node.entries.get("players")
    if isinstance(written, Sequence):
        players = tuple(name.text for name in yaml_values.scalars(node, "players"))
    else:
        named = [PLAYER_NAMES.index(name) + 1 for name in _NAME.findall(" ".join(_texts(node)))]
        needed = max([presence.min_players, *named])
        fitting = (count for count in symbols.players if count >= needed)
        players = PLAYER_NAMES[: yaml_values.number(node, "players") or next(fitting, needed)]
    if len(players) not in symbols.players:
        counts = series([str(count) for count in symbols.players], "or")
        message = f"this example has {len(players)} players, and the game is for {counts}"
        raise mistake("wrong-value", message, (written or node).span)
    return players


def _scope(symbols: Symbols, players: tuple[str, ...]) -> tuple[Scope, list[e.Local]]:
    scope = Scope.opening(symbols)
    return scope, [scope.define(name, PLAYER) for name in players]


def _script(symbols: Symbols, text: Scalar, players: tuple[str, ...]) -> Routine:
    scope, parameters = _scope(symbols, players)
    return definitions.routine(scope, text, parameters)


def _player(written: Scalar, players: tuple[str, ...]) -> str:
    if written.text not in players:
        raise unknown("player", written.text, written.span, players)
    return written.text


def _step(symbols: Symbols, node: Mapping, players: tuple[str, ...], card: str) -> Step:
    by, script, finish = (
        yaml_values.scalar(node, "by"),
        yaml_values.scalar(node, "do"),
        yaml_values.flag(node, "finish"),
    )
    if played := yaml_values.scalar(node, "play"):
        kinds = (symbols.sorts[sort].plural for sort in symbols.in_category("card"))
        sections = [yaml_values.mapping(symbols.root, kind).entries for kind in kinds]
        if not any(played.text in section for section in sections):
            ids = symbols.speller("cards", (id for section in sections for id in section))
            raise unknown("card", played.text, played.span, ids)
        card = played.text
    checks = []
    for check in yaml_values.scalars(node, "check"):
        scope, parameters = _scope(symbols, players)
        with symbols.recovering():
            checks.append(definitions.formula(scope, check, parameters, TRUTH))
    return Step(
        node.span,
        _player(by, players) if by else players[0],
        "" if (script or finish) and not played else card,
        yaml_values.text(node, "part", "effect"),
        _script(symbols, script, players) if script else None,
        finish,
        tuple(
            _answer(answer, players) for answer in yaml_values.items(node.entries.get("answers"))
        ),
        _figures(symbols, yaml_values.mapping(node, "expect"), players) or None,
        tuple(checks),
        yaml_values.flag(node, "unknown"),
        tuple(map(_probes, checks)),
    )


def _probes(check: Formula) -> tuple[Formula, ...]:
    """A script is known by its place, so each takes a column of its own within the check."""
    parts = dict.fromkeys(part for part in _looked_at(check.value) if part != check.value)
    return tuple(
        Formula(check.parameters, part, replace(check.span, column=check.span.column + number))
        for number, part in zip(range(1, check.span.length), parts, strict=False)
    )


def _looked_at(test: e.Expression) -> Iterator[e.Expression]:
    """The values on which a test turns, without those that are written out in it."""
    match test:
        case e.Logic():
            for operand in test.operands:
                yield from _looked_at(operand)
        case e.Not() if isinstance(test.operand, e.Compare | e.Relation | e.Exists | e.Logic):
            yield from _looked_at(test.operand)
        case e.Relation(relation="inside") if not test.left.type.many:
            places = Type("thing", test.right.type.sorts)
            yield e.Attribute(places, test.left, "location", "built-in")
        case e.Compare() | e.Relation():
            written_out = (e.Constant, e.Named, e.Local)
            yield from (
                side for side in (test.left, test.right) if not isinstance(side, written_out)
            )
        case e.Exists():
            yield test.source
        case _:
            yield test


def _value(node: Node) -> int | str:
    if isinstance(node, Scalar):
        return node.value if isinstance(node.value, int) else node.text
    return ", ".join(
        sorted(str(_value(item)) for item in yaml_values.items(node) if isinstance(item, Scalar))
    )


def _answer(node: Node, players: tuple[str, ...]) -> Answer:
    if not isinstance(node, Mapping):
        return Answer(_value(node), node.span)
    if "answer" not in node.entries:
        if len(node.entries) != 1:
            hint = "write `{Ben: no}`, or give `answer` with `player` and `options`"
            raise mistake("wrong-value", "this is not one answer", node.span, hint)
        ((name, choice),) = node.entries.items()
        return Answer(
            _value(choice),
            node.span,
            _player(Scalar(name, yaml_values.key_span(node, name), name), players),
        )
    who, options = yaml_values.scalar(node, "player"), node.entries.get("options")
    offered = tuple(_value(option) for option in yaml_values.items(options)) if options else None
    return Answer(
        _value(node.entries["answer"]), node.span, _player(who, players) if who else "", offered
    )


def _figures(symbols: Symbols, node: Mapping, players: tuple[str, ...]) -> Figures:
    known = [
        *yaml_values.mapping(symbols.root, "figures").entries,
        *(resource.plural for resource in symbols.resources.values()),
    ]
    renamed = plurals.former_figures(symbols) if node.entries else {}
    figures = {}
    for name in node.entries:
        who = _player(Scalar(name, yaml_values.key_span(node, name), name), players)
        own = yaml_values.mapping(node, name)
        for figure in own.entries:
            if figure not in known and figure not in renamed:
                symbols.report(unknown("figure", figure, yaml_values.key_span(own, figure), known))
        figures[who] = {renamed.get(figure, figure): _value(v) for figure, v in own.entries.items()}
    return figures
