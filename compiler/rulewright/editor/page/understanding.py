"""What each rule in a form was taken to mean, in the compiler's own words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import Text
from rulewright.compose import sections
from rulewright.editor.forms.controls import Control
from rulewright.editor.items import Item
from rulewright.model.pack import Entry, Pack
from rulewright.model.routines import Formula, Routine
from rulewright.source.edits import Keys

Line = tuple[str, int, bool]  # its text, how deep it is, and whether it has a bullet


def as_lines(text: Text) -> list[Line]:
    return [("".join(run.text for run in line.runs), line.depth, line.bullet) for line in text]


def tell(pack: Pack, item: Item, controls: Iterable[Control]) -> None:
    for control in controls:
        if control["kind"] in ("effect", "formula") and control["value"] is not None:
            control["understood"] = understood(pack, item.way_to(control["path"]))


def understood(pack: Pack, way: Keys) -> list[Line]:
    """Never in the designer's words, which would only repeat what they have typed."""
    wording = Wording(pack)
    if way[0] == "phrases" and (phrase := pack.phrases.get(way[1])):
        plain = replace(phrase, text="", routine=replace(phrase.routine, prose=""))
        return as_lines(wording.phrase(plain))
    rule = _rule_at(pack, way)
    if isinstance(rule, Formula):
        return [(wording.formula(rule), 0, False)]
    return as_lines(wording.generated(rule)) if rule else []


def _rule_at(pack: Pack, way: Keys) -> Routine | Formula | None:
    section, name, *rest = way
    if section == "game":
        rule: Routine | Formula | None = getattr(pack.game, name)
        return rule
    if section in ("rules", "setup"):
        rules = pack.rules if section == "rules" else pack.setup
        return next((one.routine for one in rules if one.id == name), None)
    entries: Iterable[Entry] = ()
    if sections.holds_cards(section):
        entries = (card for card in pack.cards if card.id == name)
    elif section == "tables":
        sorts = (sort for sort in pack.sorts.values() if sort.plural == name)
        entries = (row for sort in sorts for row in sort.entries if row.id == rest[1])
    elif section == "tracks":
        spaces = (
            s for track in pack.sorts["track"].entries if track.id == name for s in track.parts
        )
        entries = (s for s in spaces if getattr(s.values["position"], "value", "") == int(rest[1]))
    return next((entry.effects.get(way[-1]) for entry in entries), None)
