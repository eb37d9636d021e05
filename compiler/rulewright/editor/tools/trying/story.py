"""A trial, as the page tells it."""

from __future__ import annotations

from typing import Any

from rulewright.editor.tools.trying import lasting
from rulewright.editor.tools.trying.figures import settings
from rulewright.editor.tools.trying.trial import Table
from rulewright.model import statements as st
from rulewright.model.walk import walk
from rulewright.runtime import Question


def view(table: Table) -> dict[str, Any]:
    pack, game, trial = table.snapshot.sound_pack, table.game, table.trial
    settable = {setting.name: setting for setting in settings(pack, trial.players)}
    fields, in_force = pack.sorts[table.card.sort].fields, lasting.in_force(table)
    labels = {name: field.label for name, field in fields.items() if field.label}
    return {
        "counts": table.counts,
        "players": game.players,
        "parts": table.parts,
        "labels": {part: labels.get(part, part.capitalize()) for part in table.parts},
        "part": trial.part,
        "by": trial.by,
        "figures": [
            {"name": name, "settable": name in settable}
            | (settable[name]._asdict() if name in settable else {})
            for name in table.before[trial.by]
        ],
        "setup": trial.setup,
        "before": table.before,
        "changes": table.changes,
        "answered": [f"{one.question.player}: {one.label}" for one in table.answered],
        "question": _question(game.questions[0]) if game.questions else None,
        "log": table.log,
        "story": _story(table),
        "lasting": in_force,
        "consequences": lasting.consequences(table) if in_force else [],
        "idle": _why_idle(table) if table.is_done and not in_force else "",
        "over": game.over,
        "fault": table.fault,
        "unknown": table.is_unknown,
    }


def _story(table: Table) -> list[dict[str, str]]:
    """The log, with each question and its answer where it was asked."""
    lines = [{"text": line} for line in table.log]
    for question, label, after_lines in reversed(table.answered):
        lines.insert(
            after_lines, {"player": question.player, "text": question.prompt, "answer": label}
        )
    return lines


def _why_idle(table: Table) -> str:
    card, pack = table.card, table.snapshot.sound_pack
    if table.changes or len(table.log) > 1 or table.game.over:  # one line says that it is played
        return ""
    if table.answered:
        return "With these answers, nothing changes."
    if not card.effects:
        kinds = pack.sorts[card.sort].plural
        return f"It has no rule of its own to play. Other rules say what is done with {kinds}."
    if table.trial.part not in card.effects:
        return "Its rule holds while a player has it face up, and no figure can give it to one."
    verbs = (node for node in walk(card.effects[table.trial.part]) if isinstance(node, st.Verb))
    if all(isinstance(verb, st.Command) and verb.verb == "do nothing" for verb in verbs):
        return "Its rule is that nothing happens."
    return "It finds nothing to act on. It needs other figures, or a game in progress."


def _question(question: Question) -> dict[str, Any]:
    asked = {"player": question.player, "prompt": question.prompt}
    if isinstance(question.options, range):
        return asked | {"lowest": question.options[0], "highest": question.options[-1]}
    return asked | {"options": list(zip(question.options, question.labels, strict=True))}
