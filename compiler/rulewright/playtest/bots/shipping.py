"""Trains the bots that come with the shipped packs. `make bots` runs it.

A course that is stopped goes on from its last checkpoint.
"""

from __future__ import annotations

import sys
from statistics import fmean

from rulewright.loading import handlers_source
from rulewright.model.pack import Pack
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import cache
from rulewright.playtest.bots.learning.training import Course, Training
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.plan import seat_names
from rulewright.shipped import BOTS
from rulewright.source.files import write_atomically

_USUAL_PLAYERS = 4
_CHECKPOINT = 50_000  # decisions


def tables_of(pack: Pack) -> list[Side]:
    """Mostly the usual table, with its modules and without. Each other way to play comes up too."""
    source = handlers_source(pack)
    usual = min(pack.players, key=lambda count: abs(count - _USUAL_PLAYERS))
    modules = Side(source, (), ()).rules._layout.modules
    default = tuple(name for name, module in modules.items() if module.default)
    tables = [(usual, default)] * 5 + [(usual, ())] * 7
    tables += [(n, some) for n in pack.players if n != usual for some in (default, ())]
    for name in [name for name in modules if name not in default]:
        wanted = {*default, name, *modules[name].needs}.difference(modules[name].excludes)
        tables.append((usual, tuple(one for one in modules if one in wanted)))
    return [Side(source, seat_names(players), chosen) for players, chosen in tables]


def ship(name: str, seed: int, decisions: int) -> None:
    checkpoint = cache.folder() / f"{name}-{seed}.checkpoint"
    course = Course(tables_of(compile_pack(name).require()), seed, decisions)
    training = Training(course, cache.read(checkpoint, "") or Policy.new(seed))
    scores: dict[str, list[int]] = {}
    saved = training.policy().decisions // _CHECKPOINT
    for done in training.lessons():
        for game in training.practice.ended:
            table = f"{len(game.players)} players, {len(game.modules)} modules"
            scores.setdefault(table, []).extend(map(game._score, game._seats.values()))
        if done // _CHECKPOINT > saved:
            saved = done // _CHECKPOINT
            write_atomically(checkpoint, training.policy().to_bytes())
            usual = sorted(scores, key=lambda table: -len(scores[table]))[:2]
            means = "; ".join(f"{fmean(scores[one]):.1f} with {one}" for one in sorted(usual))
            print(f"{name} {seed}: {done:,} decisions. Mean score {means}", flush=True)
            scores.clear()
    write_atomically(BOTS / f"{name}-{seed}.bot", training.policy().to_bytes())
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    ship(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
