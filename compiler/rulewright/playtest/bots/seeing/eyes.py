"""Watches one table for all the bots at it, and says what each may see when it is asked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulewright.playtest.bots.seeing import news
from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.figures import Figures
from rulewright.playtest.bots.seeing.options import Options
from rulewright.playtest.bots.seeing.places import Places
from rulewright.playtest.bots.seeing.tokens import Printed, plain, rounded
from rulewright.playtest.bots.seeing.viewpoint import ME, Viewpoint, figure, named
from rulewright.runtime import Game, Question, log
from rulewright.runtime.budget import LogEntry
from rulewright.runtime.things import NOTHING, Thing, shows

_MOST_IN_FOCUS = 2


class Sighting(NamedTuple):
    near: bytes
    far: bytes
    options: bytes


class _Outside(NamedTuple):
    """All that is not the seat's own. Behind a curtain it stays as it was."""

    near: bytes
    far: bytes
    standings: Mapping[str, int]
    focus: Sequence[Printed]


def eyes_on(game: Game) -> Eyes:
    """Best called before the game starts, since a curtain that is down costs a replay."""
    eyes = game._table._onlooker
    if isinstance(eyes, Eyes):
        return eyes
    eyes = Eyes(game, Box.of(game._layout))
    if game._table.curtain:
        twin = Game(game._layout, game._opening)
        from_the_start = Eyes(twin, eyes.box)
        twin._replay(game._moves)
        eyes.before = from_the_start.before
    return eyes


class Eyes:
    def __init__(self, game: Game, box: Box) -> None:
        table = self.table = game._table
        self.box = box
        self.before: dict[str, _Outside] = {}  # the curtain, by seat
        self.seats = list(game._seats.values())
        self.supplies = dict(_supplies(game))
        self.stirred = [*self.supplies, *self.seats]  # holders, each time that they change
        self.tops: list[Thing] = []  # open places whose last card may matter
        for sort in table.layout.sorts:
            things = table.every[sort.name]
            marked = sort.name in self.box.markers
            self.stirred += things if marked else [thing for thing in things if thing.contents]
            if sort.category == "place" and sort.seen_by == "everyone":
                self.tops += things if sort.pile or not sort.per_player else ()
        self.news: list[LogEntry] = []
        self.news_in_secret: object = None  # the last curtain behind which there was any
        self._moves, self._moves_read = game._moves, 0
        self._last_answers: dict[str, Any] = {}
        self._lines_read = 0
        self.moment: object = None  # the same for as long as nothing happens
        self._standings: dict[str, int] = {}
        self._by_seat: dict[str, _Seat] = {}
        self._also_told, table.on_move, table._onlooker = table.on_move, self._moving, self

    def look(self, question: Question) -> Sighting:
        self.table.restart_clock()
        for move in self._moves[self._moves_read :]:
            if move[0] == "answer":
                self._last_answers[move[1]] = move[2]
        self._moves_read = len(self._moves)
        self._read_log()
        name = question.player
        return self._seat(question._asked).look(question, self._last_answers.get(name))

    def before_curtain(self) -> None:
        self._read_log()
        self.before = {seat.name: self._seat(seat).outside() for seat in self.seats}

    def standings(self) -> Mapping[str, int]:
        if not self._standings:
            table, standing = self.table, self.box.standing
            self._standings = {seat.name: int(standing(table, seat)) for seat in self.seats}
        return self._standings

    def _seat(self, player: Thing) -> _Seat:
        seat = self._by_seat.get(player.name)
        if seat is None:
            seat = self._by_seat[player.name] = _Seat(self, player)
        return seat

    def _moving(self, piece: Thing, place: Thing) -> None:
        if self._also_told:
            self._also_told(piece, place)
        self.stirred += piece.place, place
        if piece.contents or piece.sort in self.box.markers:
            self.stirred += _with_contents(piece)

    def _read_log(self) -> None:
        lines = self.table.log
        for line in lines[self._lines_read :]:
            if news.is_news(line):
                self.news.append(line)
                self.news_in_secret = self.table.curtain
            elif line[0] is log.assigned and line[1].sort in self.box.markers:
                self.stirred.append(line[1])
        self._lines_read = len(lines)
        moment = len(lines), len(self.stirred), len(self.table.players)
        if moment != self.moment:
            self.moment, self._standings = moment, {}


class _Seat:
    def __init__(self, eyes: Eyes, me: Thing) -> None:
        self._eyes = eyes
        view = self._view = Viewpoint(eyes.box, eyes.seats, me)
        self._places = Places(view, eyes.supplies)
        self._options = Options(view)
        self._news = news.News(view)
        self._stirred_read = self._news_read = 0
        self._answers: dict[Any, bytes] = {}
        self._outside: _Outside | None = None
        self._moment: object = None
        box, near, far = eyes.box, view.lexicon.near, view.lexicon.far
        self._own = Figures(view, me, box.own, near)
        self._shared = Figures(view, eyes.table.shared, box.shared, near)
        self._others = [
            (seat.name, view.names[seat], Figures(view, seat, box.public, far))
            for seat in view.seats[1:]
        ]
        about = f"{len(eyes.seats)} players", *(f"with {one}" for one in sorted(eyes.table.modules))
        self._table_token = near[plain, "table", *about]

    def look(self, question: Question, last_answer: Any) -> Sighting:
        eyes, view = self._eyes, self._view
        table, me, near = eyes.table, view.me, view.lexicon.near
        curtain = table.curtain
        if curtain:
            outside = eyes.before[me.name]
            self._read_places()
        else:
            outside = self.outside()
        found = [
            outside.near,
            near[_asked, question.id],
            self._answers.get(last_answer) or self._answered(last_answer),
            self._own.tokens(),
            *self._places.own.values(),
        ]
        focus, in_hand = outside.focus, None
        if type(question._prompt) is tuple:
            for name, meant in question._prompt[1].items():
                seen = isinstance(meant, Thing) and shows(meant.place, me)
                printed = view.printed(meant) if seen else None
                found.append(near[named, f"{question.id}|{name}", view.value(meant), printed])
                if seen and meant.home and meant.place.owner is me:
                    in_hand = meant
                if printed and printed.numbers:
                    focus = [printed, *focus][:_MOST_IN_FOCUS]
        if (
            curtain
            and eyes.news_in_secret is curtain
            and (lines := [one for one in curtain.steps_of(me) if news.is_news(one)])
        ):
            secrets = news.News(view)
            secrets.read(lines)
            found += secrets.latest.values()
        options = self._options.tokens(question, outside.standings, focus, in_hand, bool(curtain))
        return Sighting(b"".join(found), outside.far, options)

    def outside(self) -> _Outside:
        eyes, view = self._eyes, self._view
        table, box, near, far = eyes.table, eyes.box, view.lexicon.near, view.lexicon.far
        if self._outside and self._moment == eyes.moment:
            return self._outside
        self._read_places()
        if self._news_read < len(eyes.news):
            self._news.read(eyes.news[self._news_read :])
            self._news_read = len(eyes.news)
        standings = eyes.standings()
        mine, best, distant = standings[view.me.name], None, [far[plain, "table"]]
        for name, who, figures in self._others:
            level = standings[name]
            distant += figures.tokens(), far[figure, who, "lead", rounded(level - mine)]
            if best is None or level > best:
                best = level
        distant += self._places.rest.values()
        order = table.players.index(view.me) if view.me in table.players else -1
        close = [
            self._table_token,
            near[figure, ME, "lead", rounded(mine - (best or 0))],
            near[figure, ME, "turn order", order],
            self._shared.tokens(),
            *self._news.latest.values(),
        ]
        for name, read in box.formulas:
            value = mine if read is box.standing else int(read(table, view.me))
            close.append(near[figure, ME, name, rounded(value)])
        focus = []
        for place in eyes.tops:
            contents = place.contents
            if contents and (place.traits.pile or len(contents) < len(view.seats)):
                top = view.printed(contents[-1])
                close.append(near[_on_top, view.name(place), top])
                if top and top.numbers:
                    focus.append(top)
        for seat in table.dropped_out:
            close.append(near[figure, view.names[seat], "is", "out"])
        self._moment = eyes.moment
        self._outside = _Outside(
            b"".join(close), b"".join(distant), standings, focus[:_MOST_IN_FOCUS]
        )
        return self._outside

    def _answered(self, answer: str | int | None) -> bytes:
        """Without whose the thing was, or where it lay."""
        if isinstance(answer, int):
            bare: str | int = rounded(answer)
        elif any(seat.name == answer for seat in self._view.seats):
            bare = "a player"
        else:
            bare = (answer or "none").partition("@")[0].rpartition("/")[2]
        token = self._answers[answer] = self._view.lexicon.near[figure, "", "last answer", bare]
        return token

    def _read_places(self) -> None:
        stirred = self._eyes.stirred
        if self._stirred_read < len(stirred):
            self._places.read(dict.fromkeys(stirred[self._stirred_read :]))
            self._stirred_read = len(stirred)


def _supplies(game: Game) -> Iterator[tuple[Thing, tuple[str, Thing]]]:
    table = game._table
    for sort in table.layout.sorts:
        for kind in table.kinds[sort.name] if sort.category == "piece" else ():
            yield kind.home, (f"spare {kind.id}", NOTHING)
            for seat in table.seats if kind in table.seats[0].supplies else ():
                yield seat.supplies[kind], (f"spare {kind.id}", seat)


def _with_contents(thing: Thing) -> list[Thing]:
    return [thing, *(inner for one in thing.contents for inner in _with_contents(one))]


def _on_top(place: str, top: Printed | None) -> Iterator[str]:
    return named(f"top of {place}", "", top)


def _asked(id: str) -> Iterator[str]:
    """Three times over, since nothing matters more."""
    return (f"asked {id} {n}" for n in range(3))
