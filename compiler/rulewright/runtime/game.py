"""One game in progress: it runs handlers up to their questions, and records every call."""

from __future__ import annotations

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from rulewright.collector import collector_paused
from rulewright.english import series
from rulewright.limits import MOVES_IN_A_GAME
from rulewright.runtime import effects, figures, log, saves, verbs
from rulewright.runtime.addresses import Addresses
from rulewright.runtime.changes import Recorder
from rulewright.runtime.digest import digest
from rulewright.runtime.errors import GameEnded, IllegalAnswer, RuleError, Runaway
from rulewright.runtime.layout import Entry, Layout
from rulewright.runtime.positions import Positions
from rulewright.runtime.questions import Asking, Question, perform
from rulewright.runtime.sight import Sight
from rulewright.runtime.table import Table
from rulewright.runtime.things import Handler, Thing
from rulewright.runtime.unboxing import unbox
from rulewright.spelling import Speller


class Game:
    """Made by `Rules.new_game` and `Rules.restore`."""

    questions: tuple[Question, ...]
    _table: Table
    _seats: dict[str, Thing]
    _standing: list[effects.Origin]
    _named: Positions | None

    def __init__(self, layout: Layout, opening: saves.Opening) -> None:
        self._layout = layout
        self._opening = opening
        self._watched = False  # both cost time, so each waits until it is first needed
        self._recorded = False
        self._lay_out()

    @property
    def players(self) -> tuple[str, ...]:
        return self._opening.players

    @property
    def modules(self) -> tuple[str, ...]:
        return self._opening.modules

    @property
    def over(self) -> bool:
        return self._table.over

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(player.name for player in self._table.winners) if self.over else ()

    def start(self) -> None:
        """Plays the whole game, up to its first question."""
        self._expect_quiet("start")
        if self._layout.play is None:
            raise ValueError(f"{self._layout.name} has no whole game; play its cards one by one")
        self._table.whole_game = True
        self._begin(("start",), self._whole_game(self._layout.play))

    def play(self, card: str, by: str | None = None, part: str = "effect") -> None:
        """Resolves one effect of a card now, whatever the phase."""
        self._expect_quiet("play a card")
        player = self._seat(self.players[0] if by is None else by)
        copy = self._card(card, player, part)
        table = self._table
        effect = table.hooks.around("play", verbs.play, player, copy, part)
        self._begin(("play", card, player.name, part), self._unless_ended(effect))

    def finish(self) -> None:
        """Resolves what is due at game end, and scores."""
        self._expect_quiet("finish")
        self._begin(("finish",), self._ending())

    def answer(self, player: str, option: str | int) -> None:
        """Answers a player's open question with one of its options."""
        for question in self.questions:
            if question.player == player:
                break
        else:
            raise IllegalAnswer(f"{player} has no question to answer")
        options = question.options
        if type(option) is not (int if type(options) is range else str) or option not in options:
            raise IllegalAnswer(f"{option!r} is not an answer here; {_allowed(options)}")
        self._moves.append(("answer", player, option))
        if self._sealed is None:
            self._resume(option)
            return
        self._sealed[question] = option
        self.questions = tuple(other for other in self.questions if other is not question)
        if not self.questions:
            self._resume(tuple(self._sealed.values()))

    def undo(self) -> None:
        """Takes back the last call of `start`, `play`, `finish` or `answer`."""
        if not self._moves:
            raise ValueError("there is nothing to undo")
        self._rebuild(self._moves[:-1])

    def figures(self, player: str) -> dict[str, int | str]:
        """All of a player's figures, secret ones too."""
        with self._reading():
            return figures.read(self._table, self._seat(player))

    def view(self, player: str, with_log: bool = True) -> dict[str, Any]:
        """What this player may see, ready for JSON. The log is all that grows with the game."""
        self._seat(player)
        if not self._watched:
            self._watched = True
            if self._table.curtain:
                self._rebuild(self._moves)
            self._table.watched = self._sight
        table, viewer = self._table, self._seat(player)
        sight, curtain = Sight(table, self._positions().addresses, viewer), table.curtain
        with self._reading():
            seen = sight.behind(_copied(curtain.before[viewer])) if curtain else sight.table()
        return {
            "player": player,
            **seen,
            "questions": [sight.question(one, self._under_way()) for one in self.questions],
            "log": self._log(viewer) if with_log else [],
            "over": self.over,
            "winners": list(self.winners),
        }

    def changes(self, player: str | None = None, since: int = 0) -> list[dict[str, Any]]:
        """What has happened, ready for JSON, but for the first `since` entries.

        With a player, only what they may see.
        """
        if type(since) is not int or since < 0:
            raise ValueError(f"since is how many entries to skip, not {since!r}")
        if player is not None:
            self._seat(player)
        if self._recorder is None:
            self._recorded = True
            self._rebuild(self._moves)
        assert self._recorder
        reader = None if player is None else self._seat(player)
        return [_copied(change) for change in self._recorder.seen[reader][since:]]

    def position(self) -> dict[str, Any]:
        """All that is on the table, secrets too, ready for JSON and for `new_game`."""
        return self._positions().read()

    def save(self) -> str:
        return saves.write(self._layout, self._opening, self._moves, self._digest())

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self._layout, self._opening, self._moves[:])

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return _replayed(self._layout, self._opening, self._moves)

    def _log(self, viewer: Thing) -> list[str]:
        """Each line is worded once, but for those behind a curtain, which others will join."""
        table, (read, lines) = self._table, self._worded.get(viewer, (0, []))
        if table.curtain:
            return lines + log.read(table.curtain.log_for(viewer)[read:], viewer)
        lines += log.read(table.log[read:], viewer)
        self._worded[viewer] = len(table.log), lines
        return lines[:]

    def _under_way(self) -> Iterator[str]:
        """The functions of the rules that wait for an answer, from the outermost in."""
        namespace = self._layout.namespace()
        run: Any = self._running
        while frame := getattr(run, "gi_frame", None):
            if frame.f_globals is namespace:
                yield frame.f_code.co_qualname.partition(".")[0]
            run = run.gi_yieldfrom

    def _positions(self) -> Positions:
        if self._named is None:
            table = self._table
            addresses = Addresses(table, list(self._seats.values()))
            lasting = effects.Effects(table, addresses, self._standing)
            self._named = Positions(table, addresses, lasting)
        return self._named

    def _sight(self, viewer: Thing) -> dict[str, Any]:
        return Sight(self._table, self._positions().addresses, viewer).table()

    def _digest(self) -> str:
        asked = [self._seats[question.player] for question in self.questions]
        return digest(self._table, list(self._seats.values()), asked)

    @collector_paused()
    def _lay_out(self) -> None:
        opening = self._opening
        self.questions = ()
        self._moves: list[saves.Move] = []
        self._sealed: dict[Question, Any] | None = None
        self._named = None
        self._worded: dict[Thing, tuple[int, list[str]]] = {}  # by reader: of so many entries
        self._recorder: Recorder | None = None
        try:
            table = unbox(self._layout, opening.players, frozenset(opening.modules), opening.seed)
            self._table = table
            self._seats = {seat.name: seat for seat in table.seats}
            for handler, when in self._layout.setup:
                if when.holds(table.modules, len(table.seats)):
                    self._set_up(handler)
        except (Runaway, RecursionError, GameEnded) as failure:
            raise self._blame(failure) from None
        self._standing = [effects.origin(call) for call in table.hooks.calls()]
        if opening.position is not None:
            self._take_up(opening.position)
        self._give()
        if self._recorded:
            self._recorder = Recorder(self._positions())

    def _take_up(self, position: dict[str, Any]) -> None:
        try:
            with self._reading():
                self._positions().lay_out(position)
        except ValueError as problem:
            raise ValueError(f"this position cannot be laid out: {problem}") from None

    def _give(self) -> None:
        table = self._table
        with self._reading():
            figures.give(table, self._opening.given)
        table.log.clear()
        table.left_out.clear()
        table.watched = self._sight if self._watched else None

    def _set_up(self, handler: Handler) -> None:
        question = next(perform(handler, self._table, self._table.seats[0]), None)
        if question is not None:
            source = self._layout.sources[handler.__name__]
            raise RuleError(f"{source} asks a question, and setup may not: ask it in the game")

    def _seat(self, name: str) -> Thing:
        if not isinstance(name, str) or name not in self._seats:
            raise ValueError(f"{name!r} is not playing; the players are {series(self.players)}")
        return self._seats[name]

    def _card(self, id: str, player: Thing, part: str) -> Thing:
        cards = self._layout.cards
        if not isinstance(id, str) or id not in cards:
            match = Speller(cards).nearest(str(id))
            hint = f"; did you mean {match!r}?" if match else ""
            raise ValueError(f"{self._layout.name} has no card {id!r}{hint}")
        entry = cards[id]
        copies: list[Thing] = getattr(self._table, entry.attribute).copies
        if not copies:
            raise ValueError(f"{entry.name} is not in this game: {_why_absent(entry, self)}")
        if not isinstance(part, str) or (part != "effect" and part not in entry.effects):
            raise ValueError(f"{entry.name} has no {part!r}; it has {series(list(entry.effects))}")
        return next((copy for copy in copies if copy.owner is player), copies[0])

    def _expect_quiet(self, doing: str) -> None:
        if self.questions:
            raise ValueError(f"cannot {doing} while {self.questions[0].player} has a question open")
        if self.over:
            raise ValueError(f"cannot {doing}: the game is over")

    def _whole_game(self, play: Handler) -> Asking[None]:
        with suppress(GameEnded):
            yield from perform(play, self._table, self._table.seats[0])
        yield from self._ending()

    def _unless_ended(self, effect: Asking[Any]) -> Asking[None]:
        try:
            yield from effect
        except GameEnded:
            yield from self._ending()

    def _ending(self) -> Asking[None]:
        table, layout = self._table, self._layout
        with suppress(GameEnded):
            yield from table.hooks.settle("game")
        if layout.scoring:
            with suppress(GameEnded):
                yield from perform(layout.scoring, table, table.seats[0])
        if layout.winners and not table.winners:
            table.winners = list(layout.winners(table, table.seats[0]))
        table.over = True

    def _put_in_force(self, card: str, by: str) -> None:
        """Gives a player a card face up, for its lasting effects. No save can hold this move."""
        table, player = self._table, self._seat(by)
        copy = self._card(card, player, "effect")
        self._moves.append(("_put_in_force", card, by))
        if copy.owner is not player or not table.is_in_play(copy):
            with self._reading():
                verbs.move_one(table, player, copy, None, "take")
                if not table.is_in_play(copy):
                    table.relocate(copy, player)

    def _run_script(self, key: str, by: str) -> None:
        """Runs an example's own effect. No save can hold this move."""
        self._expect_quiet("run an effect")
        script = self._layout.scripts[key]
        effect = perform(script, self._table, self._seat(by), *self._seats.values())
        self._begin(("_run_script", key, by), self._unless_ended(effect))

    def _work_out(self, key: str, by: str) -> Any:
        """The value of an example's check, or of a part of one."""
        with self._reading():
            return self._layout.scripts[key](self._table, self._seat(by), *self._seats.values())

    def _score(self, player: Thing) -> int:
        """0 in a pack that keeps no score."""
        with self._reading():
            return int(self._layout.score(self._table, player)) if self._layout.score else 0

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """For working out formulas between calls."""
        self._table.restart_clock()
        try:
            yield
        except (Runaway, RecursionError) as failure:
            raise self._blame(failure) from None

    def _begin(self, move: saves.Move, run: Asking[None]) -> None:
        self._moves.append(move)
        self._running = run
        self._resume(None)

    def _resume(self, answer: Any) -> None:
        self._table.renew_budget()
        try:
            if len(self._moves) > MOVES_IN_A_GAME:
                self._running.throw(Runaway(f"the game passed {MOVES_IN_A_GAME:,} moves"))
            asked = self._running.send(answer)
        except StopIteration:
            asked = ()
        except (Runaway, RecursionError, RuleError) as failure:
            self._rebuild(self._moves[:-1])
            raise self._blame(failure) from None
        if type(asked) is tuple:
            self.questions, self._sealed = asked, dict.fromkeys(asked)
        else:
            self.questions, self._sealed = (asked,), None
        if self._recorder:
            self._recorder.settle()

    def _rebuild(self, moves: Sequence[saves.Move]) -> None:
        self._lay_out()
        self._replay(moves)

    def _replay(self, moves: Sequence[saves.Move]) -> None:
        for method, *arguments in moves:
            getattr(self, method)(*arguments)

    def _blame(self, failure: Exception) -> RuleError:
        """Names the rules that were running, by their YAML lines."""
        if isinstance(failure, RuleError):
            return failure
        sources = self._layout.sources
        running = [
            sources[name]
            for frame, _ in traceback.walk_tb(failure.__traceback__)
            if "RULES" in frame.f_globals
            and (name := frame.f_code.co_qualname.partition(".")[0]) in sources
        ]
        if isinstance(failure, RecursionError):
            cycle = [rule for rule in dict.fromkeys(running) if running.count(rule) > 2]
            return RuleError(
                f"{series(cycle or running[-1:]) or 'a rule'} never ends: it repeats itself"
            )
        reason = "setup cannot end the game" if isinstance(failure, GameEnded) else failure
        rule = running[-1] if running else "a rule"
        callers = [caller for caller in dict.fromkeys(running) if caller != rule]
        callers = callers if len(callers) < 6 else [*callers[:4], "...", callers[-1]]
        reached = f". It was reached through {', '.join(callers)}" if callers else ""
        return RuleError(f"{rule} was stopped: {reason}{reached}")


def _replayed(layout: Layout, opening: saves.Opening, moves: Sequence[saves.Move]) -> Game:
    game = Game(layout, opening)
    game._replay(moves)
    return game


def _allowed(options: tuple[str, ...] | range) -> str:
    if isinstance(options, range):
        return f"give a whole number from {options[0]} to {options[-1]}"
    return f"choose {series(options, 'or')}"


def _why_absent(entry: Entry, game: Game) -> str:
    when, players = entry.when, f"{len(game.players)} player{'s' * (len(game.players) > 1)}"
    if when.module and when.module not in game.modules:
        return f"its module, {when.module}, is off"
    if clash := [module for module in when.without if module in game.modules]:
        return f"the module {clash[0]} replaces it"
    if len(game.players) < when.min_players:
        return f"it is closed with {players}"
    return (
        "its count is 0"
        if entry.count == entry.each_player == 0
        else f"it has no copy with {players}"
    )


def _copied(seen: Any) -> Any:
    if isinstance(seen, dict):
        return {key: _copied(value) for key, value in seen.items()}
    return [_copied(value) for value in seen] if isinstance(seen, list) else seen
