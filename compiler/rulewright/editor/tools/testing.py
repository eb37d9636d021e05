"""An entry's examples, with how each fares under the rules as they are now."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from rulewright import trials
from rulewright.editor.items import Item
from rulewright.editor.state.snapshots import Snapshot
from rulewright.model.examples import Example
from rulewright.source.nodes import items_of, lookup, text_of
from rulewright.source.plain_yaml import Data, data_of

_TITLES = {"given": "To start with", "setup": "First", "expect": "Expects", "check": "Checks"}


def examples(snapshot: Snapshot, item: Item) -> list[dict[str, Any]]:
    """One can be seen and removed even while it cannot be run."""
    pack = snapshot.compilation.pack
    cases = {
        c.example.span: c for c in (trials.cases_of(pack) if pack else ()) if c.owner == item.id
    }
    found = []
    for node in items_of(lookup(snapshot.document.root, *item, "examples")):
        case = cases.get(node.span)
        setup = text_of(lookup(node, "setup")).strip()
        failure = trials.run_case(snapshot.rules, case) if case else None
        reasons = takewhile(_is_a_reason, failure.hint.splitlines() if failure else ())
        bad = "fails" if snapshot.is_own(node.span) else "differs from the original"
        found.append(
            {
                "name": text_of(lookup(node, "name")),
                "lines": list(_described(data_of(node))),
                "verdict": "" if case is None else bad if failure else "passes",
                "reasons": list(reasons),
                "trial": _as_a_trial(case.example, item, setup) if case else None,
            }
        )
    return found


def failures(snapshot: Snapshot) -> list[tuple[Item, int]]:
    """Of all the examples in the files that are being edited."""
    cases = [c for c in trials.cases_of(snapshot.sound_pack) if snapshot.is_own(c.example.span)]
    outcomes = trials.run_cases(snapshot.rules, cases) if cases else []
    failed = (case for case, failure in zip(cases, outcomes, strict=True) if failure)
    places = (snapshot.keys_at(case.example.span) for case in failed)
    return list(Counter(Item.holding(keys)[0] for keys in places if keys).items())


def _is_a_reason(line: str) -> bool:
    return not line.startswith("the log")


def _described(step: Data) -> Iterator[tuple[str, str]]:
    for key, data in step.items() if isinstance(step, dict) else ():
        if key == "then" and isinstance(data, list):
            for further in data:
                yield from (
                    (f"Then: {title.lower()}", words) for title, words in _described(further)
                )
        elif key != "name":
            yield _TITLES.get(key, key.capitalize()), _in_words(data)


def _in_words(data: Data) -> str:
    if isinstance(data, list):
        return "; ".join(map(_in_words, data))
    if not isinstance(data, dict):
        return trials.shown("" if data is None else data)
    return "; ".join(
        f"{key}: " + (_figures(inner) if isinstance(inner, dict) else _in_words(inner))
        for key, inner in data.items()
    )


def _figures(figures: dict[str, Data]) -> str:
    return ", ".join(f"{name} {_in_words(value)}" for name, value in figures.items())


def _as_a_trial(example: Example, item: Item, setup: str) -> dict[str, Any] | None:
    """What Try it takes, if the example needs no more than that."""
    first, *further = example.steps[bool(setup) :]
    is_plain = (
        example.modules is None and example.players == trials.PLAYER_NAMES[: len(example.players)]
    )
    if not is_plain or first.card != item.id or not all(step.finish for step in further):
        return None
    return {
        "players": len(example.players),
        "seed": example.seed,
        "given": example.given,
        "setup": setup,
        "part": first.part,
        "by": first.by,
        "answers": [answer.choice for step in example.steps for answer in step.answers],
        "finished": bool(further),
    }
