"""The decisions of one game: which options were offered, and which were taken."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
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
        self.real = 0  # those with more than one option
        self._asked: defaultdict[tuple[str, str], _Asked] = defaultdict(_Asked)

    def note(self, question: Question, answer: str | int) -> None:
        self.decisions += 1
        meanings = question._meanings
        if len(meanings) == 1:
            return
        self.real += 1
        if not isinstance(meanings, range):
            asked = self._asked[topic(question)]
            asked.meanings.update(meanings)
            asked.offered += meanings
            asked.taken.append(answer)

    def cards_picked(self) -> Iterator[Thing]:
        for asked in self._asked.values():
            yield from filter(None, (card_meant(asked.meanings[id]) for id in set(asked.taken)))

    def add_to(self, offered: Counter[Option], taken: Counter[Option]) -> None:
        for (prompt, things), asked in self._asked.items():
            question = f"{prompt} ({things})" if things else prompt
            for totals, ids in ((offered, asked.offered), (taken, asked.taken)):
                for id, times in Counter(ids).items():
                    totals[question, _label(asked.meanings[id])] += times


def card_meant(meaning: object) -> Thing:
    """The card that an option stands for, or that has the space that it stands for."""
    if not isinstance(meaning, Thing):
        return NOTHING
    whole = meaning.place if meaning.traits.category == "part" else meaning
    return whole if whole.traits.category == "card" else NOTHING


def _label(meaning: Any) -> str:
    """Without the place and owner that a question's own labels add, which change every game."""
    if isinstance(meaning, Thing):
        return meaning.name
    return (
        "No" if meaning is NOTHING else str(meaning[0] if isinstance(meaning, tuple) else meaning)
    )
