"""One screen for several people. It is only ever sent what the seat in hand may see."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.runtime import RuleError
from rulewright.table.box import Box
from rulewright.table.match import Match
from rulewright.table.recap import Recap
from rulewright.table.scene import Json, Scene
from rulewright.table.score_pad import score_pad
from rulewright.web.refusals import Conflict, Refusal

_EARLIER_CHANGES = 80  # recalled with the news; the whole log is sent when asked for
_NEWS_AFTER_A_BREAK = 8


class Screen:
    """`number` tells this game from others that the same server has shown."""

    def __init__(self, match: Match, number: int = 0) -> None:
        self.match = match
        self.box = Box(match.pack, match.game, match.bots)
        self.number = number
        self._seat = ""
        self._is_covered = False
        # Counted within one person's spell at the screen, or the next could tell how long it was.
        self._spell, self._step = 0, 0
        self._troubles: list[str] = []
        self._forget(_NEWS_AFTER_A_BREAK)
        self._move_on()

    @property
    def stamp(self) -> str:
        return f"{self.number}.{self._spell}.{self._step}"

    def state(self) -> Json:
        match, seat = self.match, self._seat
        head = {
            "stamp": self.stamp,
            "game": self.number,
            "seat": seat,
            "saved": match.file.path.name if match.file and match.is_kept else None,
            "resuming": match.resuming("serve"),
            "troubles": self._troubles,
        }
        if self._is_covered:
            return {**head, "covered": True}
        changes, start = self._told(seat), self._news_from[seat]
        view = match.game.view(seat, with_log=False)
        news, earlier = changes[start:], changes[max(start - _EARLIER_CHANGES, 0) : start]
        recap = Recap(self.box, view)
        return {
            **head,
            **Scene(self.box, view, news).drawn(),
            "news": recap.episodes(news),
            "earlier": recap.episodes(earlier),
            "pad": score_pad(self.box, match.game, changes),
        }

    def log(self) -> list[Json]:
        return [] if self._is_covered else self.box.lines(self._told(self._seat))

    def uncover(self, stamp: str) -> None:
        self._expect(stamp, covered=True)
        self._is_covered = False
        self._step += 1

    def answer(self, stamp: str, option: str | int) -> None:
        self._move(stamp, lambda: self.match.game.answer(self._seat, option))

    def play(self, stamp: str, card: str, part: str, by: str) -> None:
        self._move(stamp, lambda: self.match.game.play(card, by, part))

    def finish(self, stamp: str) -> None:
        self._move(stamp, self.match.game.finish)

    def undo(self, stamp: str) -> None:
        self._expect(stamp, self._is_covered)
        if not self.match.people or self.match.take_back() is None:
            raise Refusal("There is no move to take back.")
        self._forget(0)
        if self._is_covered:  # nobody knows who is at the screen
            self._seat = ""
        self._spell, self._step = self._spell + 1, 0
        self._move_on()

    def _expect(self, stamp: str, covered: bool) -> None:
        if stamp != self.stamp or covered != self._is_covered:
            raise Conflict("The game has moved on since that click.", state=self.state())

    def _move(self, stamp: str, make: Callable[[], None]) -> None:
        self._expect(stamp, covered=False)
        read = len(self._told(self._seat))
        try:
            make()
        except (ValueError, RuleError) as problem:
            raise Refusal(str(problem)) from None
        seat = self._seat
        self._step += 1
        self._move_on()
        if len(self._told(seat)) > read:  # or the news would go at an answer that does nothing
            self._news_from[seat] = read

    def _move_on(self) -> None:
        """Bots move, the game is saved, and the screen goes to whoever is asked."""
        match, troubles = self.match, []
        try:
            match.let_bots_move()
        except RuleError as problem:
            troubles.append(f"A bot cannot go on: {problem}. Undo, and try another way.")
        self._troubles = troubles + match.keep()
        asked = [one.player for one in match.game.questions if match.needs_a_person(one)]
        if self._seat and (self._seat in asked or not asked):
            return
        seat = (asked or match.people or match.game.players)[0]
        onlookers = [person for person in match.people if person != seat]
        self._is_covered = not match.game.over and self._has_secrets(seat, onlookers)
        self._seat, self._spell, self._step = seat, self._spell + 1, 0

    def _has_secrets(self, seat: str, onlookers: list[str]) -> bool:
        if not onlookers:
            return False
        view = self.match.game.view(seat, with_log=False)
        if any(question.get("secret") for question in view["questions"]):
            return True
        known = self._knowledge(seat)
        return any(self._knowledge(other) != known for other in onlookers)

    def _knowledge(self, seat: str) -> list[Any]:
        view = self.match.game.view(seat, with_log=False)
        return [{**view, "player": None, "questions": None}, self._told(seat)]

    def _told(self, seat: str) -> list[Json]:
        changes = self._changes[seat]
        changes += self.match.game.changes(seat, since=len(changes))
        return changes

    def _forget(self, news: int) -> None:
        """For a game that has been replaced, of which only the last changes are news."""
        seats = self.match.people or self.match.game.players[:1]
        self._changes: dict[str, list[Json]] = {seat: [] for seat in seats}
        self._news_from = {seat: max(len(self._told(seat)) - news, 0) for seat in seats}
