"""A game at the table, under the rules as they stand in the editor."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom

from rulewright.compose.document import Document
from rulewright.compose.files.bundles import flatten
from rulewright.editor.refusals import Refusal
from rulewright.english import series
from rulewright.loading import rules_of
from rulewright.model.pack import Pack
from rulewright.playtest.bots import Bench
from rulewright.runtime import RuleError
from rulewright.table.match import Match, names_for_bots
from rulewright.table.saving import ENDING, SaveFile, Sitting


@dataclass(frozen=True)
class Seating:
    pack: Pack
    document: Document
    people: list[str]
    seats: int  # bots take those that are left
    modules: list[str]


def match_for(seating: Seating) -> Match:
    pack, people = seating.pack, seating.people
    if seating.seats not in pack.players:
        raise Refusal(f"It is for {series([str(n) for n in pack.players], 'or')} players.")
    if not 0 < len(people) <= seating.seats:
        raise Refusal(f"Name from 1 to {seating.seats} people.")
    names, rules = names_for_bots(people, seating.seats - len(people)), rules_of(pack)
    try:
        game = rules.new_game([*people, *names], modules=seating.modules)
        if pack.game.play:
            game.start()
    except (ValueError, RuleError) as problem:
        raise Refusal(f"{problem}.") from None
    bench = Bench(pack, seating.seats, game.modules)
    kind = bench.usual
    sitting = Sitting(game.save(), dict.fromkeys(names, kind), flatten(seating.document))
    bots = {name: bench.bot(kind, SystemRandom().randrange(1 << 32)) for name in names}
    return Match(pack, rules, game, sitting, bots, SaveFile(Path(pack.id + ENDING)))
