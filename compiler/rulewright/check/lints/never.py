"""Cards and moves that can never happen."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rulewright.check.lints.outlines import ENDING
from rulewright.check.lints.piles import copies
from rulewright.check.lints.selections import Selection, Selections
from rulewright.check.lints.survey import Survey, Text
from rulewright.check.lints.whereabouts import IN_FRONT, OUT, SUPPLY, Tables, Whereabouts
from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import series
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Pack, Presence, Sort


def warning(message: str, span: Span, hint: str) -> Diagnostic:
    return Diagnostic("never-happens", message, span, hint, "warning")


def on_no_table(pack: Pack) -> Iterator[Diagnostic]:
    most = max(pack.players)
    for sort in pack.sorts.values():
        for entry in sort.entries if sort.category == "card" else ():
            presence, span = entry.presence, entry.provenance.span
            if presence.min_players > most:
                message = f"{entry.name} is in no game: it needs {presence.min_players} players"
                yield warning(message, span, "lower its `min players`, or add to `players`")
            elif presence.without and presence.module:
                for module in pack.with_needs([presence.module]).intersection(presence.without):
                    message = f'{entry.name} is in no game: it needs "{module}" both on and off'
                    yield warning(message, span, "correct its `module` or its `without`")


def after_the_end(survey: Survey) -> Iterator[Diagnostic]:
    for text in survey.texts:
        if text.outline.mentions.isdisjoint((ENDING, ("leave", ""))):
            continue
        for site in text.outline.sites:
            is_last = isinstance(site.statement, m.Stop | m.Succeed) or (
                isinstance(site.statement, m.Command)
                and ("end", "game") in site.own
                and site.statement.verb == "end"
            )
            for following in site.block[site.index + 1 : site.index + 2] if is_last else ():
                message = "this never happens, since the rule has ended just before it"
                yield warning(message, following.statement.span, "move it up, or indent the end")


def idle_effects(survey: Survey, texts: list[Text], tables: Tables) -> Iterator[Diagnostic]:
    """Effects that no rule plays, and lasting ones on cards that never lie face up."""
    pack, sets, anywhere = survey.pack, tables.sets, tables.anywhere
    face_up, told = anywhere.face_up(), set()
    usual = cache(lambda *keys: tables.with_modules(frozenset(pack.modules_for(Presence(*keys)))))
    in_play: set[tuple[int, str]] = set()  # thousands of cards may be alike in this
    for text in texts:
        entry = text.entry
        if entry is None or not (own := sets.of(entry.sort, entry.id)) or not text.outline.sites:
            continue
        if (own, text.part) in in_play:
            continue
        if all(getattr(site.statement, "held_in", None) for site in text.outline.sites[0].block):
            continue  # a reaction waits in the hand, and needs no rule to play it
        sort = pack.sorts[entry.sort]
        if sort.fields[text.part].role == "lasting effect":
            if not own & face_up and sort.category == "card" and _is_in_the_box(pack, entry):
                yield _never_in_force(text, entry, _lies_in(anywhere, own))
        elif pack.game.play and text.started_by not in survey.in_a_whole_game:
            if text.started_by not in told and not _does_nothing(text):
                told.add(text.started_by)
                yield _never_played(text, sort)
        elif pack.game.play:
            table = usual(entry.presence.module, entry.presence.without)
            played = table.played[text.part] & sets.of_sorts((sort.name,))
            if not played or not table.is_settled:  # the whole kind may wait for a module
                played = anywhere.played[text.part]
            if own & played:
                in_play.add((own, text.part))
            elif _is_in_the_box(pack, entry) and not _does_nothing(text):
                with_others = bool(own & anywhere.played[text.part])
                yield _left_out(survey, sets, entry, played, with_others)


def _is_in_the_box(pack: Pack, entry: Entry) -> bool:
    """A count of 0 is how a designer sets a card aside."""
    return not (entry.count or entry.each_player) or any(copies(entry, n) for n in pack.players)


def _does_nothing(text: Text) -> bool:
    return text.outline.mentions == {("do nothing", "")}


def _lies_in(table: Whereabouts, things: Selection) -> list[str]:
    names = {IN_FRONT: "in front of a player", OUT: OUT}
    places = sorted(place for place, there in table.at.items() if there & things)
    return [names.get(place, f"in the {place}") for place in places]


def _never_in_force(text: Text, card: Entry, places: list[str]) -> Diagnostic:
    message = f"the {text.part} of {card.name} is never in force: no player ever has it face up"
    hint = (
        f"it is only ever {series(places, 'or')}; let a rule move it to a place "
        "that is `of: player` and seen by everyone"
    )
    return warning(message, text.outline.rule.span, hint)


def _never_played(text: Text, sort: Sort) -> Diagnostic:
    message = f"no rule of the game ever plays the {text.part} of {sort.plural}"
    example = "play it" if text.part == "effect" else f"resolve the {text.part} of it"
    hint = f"let a rule choose or draw one, and then `{example}`"
    return warning(message, text.outline.rule.span, hint)


def _left_out(
    survey: Survey, sets: Selections, entry: Entry, played: Selection, with_others: bool
) -> Diagnostic:
    sort = survey.pack.sorts[entry.sort]
    hint = "let a rule bring it into play" + ", or give it a `module`" * with_others
    for name, field in sort.fields.items():
        fitting = sets.choices(field, played & sets.of_sorts((sort.name,)))
        own = sets.choices(field, sets.of(sort.name, entry.id))
        if ("field", name) in survey.mentions and fitting and set(own).isdisjoint(fitting):
            hint = f"give it a `{name}` that the rules look for: {series(fitting, 'or')}"
    when = "with the usual modules, " * with_others
    return warning(f"{when}no rule ever plays {entry.name}", entry.provenance.span, hint)


def empty_sources(survey: Survey, tables: Tables) -> Iterator[Diagnostic]:
    for move in survey.moves:
        source = move.pieces
        while isinstance(source, e.Filter | e.Select | e.Pick):
            source = source.source
        # To clear away all of something that is not there is no mistake.
        if move.amount.mode == "all" or not isinstance(source, e.InSupply | e.Contents):
            continue
        is_in_the_box = tables.sets.of_sorts(move.pieces.type.sorts)
        if is_in_the_box and not tables.anywhere.possible(move.pieces, {}):
            yield _nothing_there(survey.pack, tables.anywhere, move.span, source)


def _nothing_there(
    pack: Pack, table: Whereabouts, span: Span, source: e.InSupply | e.Contents
) -> Diagnostic:
    sorts = [pack.sorts[name] for name in source.type.sorts]
    what = series([sort.plural for sort in sorts], "or")
    places = source.place.type.sorts if isinstance(source, e.Contents) else (SUPPLY,)
    where = f"the {series(places, 'or')}"
    any_kind = replace(source, kind=None) if isinstance(source, e.InSupply) else source
    if table.possible(any_kind, {}):
        message = f"this finds nothing: none of the {what} that are ever in {where} is like that"
        return warning(message, span, "describe them otherwise, or let a rule put some there")
    start = next((sort.starts_in for sort in sorts if sort.starts_in), SUPPLY)
    hint = f"they start in the {start}: take them `from the {start}`, or let a rule put some there"
    return warning(f"this finds nothing: there are never any {what} in {where}", span, hint)
