"""The decisions of one game: which options were offered, and which were taken."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

from rulewright.playtest.games.one_game import topic
from rulewright.runtime import Question
from rulewright.runtime.things import NOTHING, Thing

Option = tuple[str, str]  # a question, and the label of one answer to it


class _Asked:
    __slots__ = ("meanings", "offered", "taken")

    def __init__(self) -> None:
        self.meanings: dict[str, Any] = {}
        self.offered: list[str] = []
        self.taken: list[Any] = []


class Choices:
    """Noting is cheap, because it is done for every decision. Counting waits for the game's end."""

    def __init__(self) -> None:
        self.decisions = 0
        self._asked: defaultdict[tuple[str, str], _Asked] = defaultdict(_Asked)

    def note(self, question: Question, answer: str | int) -> None:
        self.decisions += 1
        meanings = question._meanings
        if not isinstance(meanings, range) and len(meanings) > 1:
            asked = self._asked[topic(question)]
            asked.meanings.update(meanings)
            asked.offered += meanings
            asked.taken.append(answer)

    def add_to(self, offered: Counter[Option], taken: Counter[Option]) -> None:
        for (prompt, things), asked in self._asked.items():
            question = f"{prompt} ({things})" if things else prompt
            for totals, ids in ((offered, asked.offered), (taken, asked.taken)):
                for id, times in Counter(ids).items():
                    totals[question, _label(asked.meanings[id])] += times


def _label(meaning: Any) -> str:
    """Without the place and owner that a question's own labels add, which change every game."""
    if isinstance(meaning, Thing):
        return meaning.name
    return (
        "No" if meaning is NOTHING else str(meaning[0] if isinstance(meaning, tuple) else meaning)
    )
