"""Random whole games of any pack, and the checks that must hold at every moment of one."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from random import Random

from rulewright.runtime import Game, Rules, log
from rulewright.runtime.things import Thing

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
SPOT_CHECKS_A_DECISION = 0.005  # each replays the whole game so far


def game_count(quick: int) -> int:
    """How many games a set-up gets: a sample, 300 when thorough, or RULEWRIGHT_GAMES."""
    usual = 300 if os.environ.get("RULEWRIGHT_THOROUGH") == "1" else quick
    return int(os.environ.get("RULEWRIGHT_GAMES", usual))


def answer_at_random(game: Game, chance: Random) -> tuple[str, str | int]:
    question = chance.choice(game.questions)
    move = (question.player, chance.choice(question.options))
    game.answer(*move)
    return move


def soak(
    rules: Rules,
    players: int,
    seed: int,
    modules: Iterable[str] | None = None,
    inspect: Callable[[Game], None] = lambda game: None,
) -> Game:
    """Plays a game to its end. Every check, and `inspect`, runs at random moments and at the end.

    A restored twin is given the same answers, so a save must also keep what comes after it.
    """
    chance = Random(seed)
    game = rules.new_game(NAMES[:players], seed=seed, modules=modules)
    boxed = census(game)

    def spot_check() -> Game:
        assert census(game) == boxed
        inspect(game)
        viewer = chance.choice(game.players)  # wording every player's log each time is slow
        check_secrets(game, viewer)
        assert sight(twin, viewer) == sight(game, viewer)
        return restored(rules, game, [viewer])

    game.start()
    twin = restored(rules, game)
    spot_check()
    while game.questions:
        twin.answer(*answer_at_random(game, chance))
        if chance.random() < SPOT_CHECKS_A_DECISION:
            twin = spot_check()
    spot_check()
    assert game.over
    assert game.winners
    return game


def sight(game: Game, viewer: str) -> str:
    """One player's view, with everyone's figures and options, secret ones too."""
    figures = [game.figures(player) for player in game.players]
    questions = [(question.player, list(question.options)) for question in game.questions]
    return json.dumps([game.view(viewer), figures, questions])


def restored(rules: Rules, game: Game, viewers: Iterable[str] | None = None) -> Game:
    """The game that a save gives back, which must look the same to the viewers, or to everyone."""
    save = game.save()
    twin = rules.restore(save)
    assert twin.save() == save
    for viewer in viewers or game.players:
        assert sight(twin, viewer) == sight(game, viewer)
    return twin


def census(game: Game) -> Counter[tuple[str, str]]:
    """Pieces and cards by id and colour, counted where they lie, which must be one place."""
    table = game._table
    things = [thing for sort in table.every.values() for thing in sort]
    supplies = {piece.home for piece in _movable(game)}
    found = []
    for holder in {*things, *supplies, *table.seats, table.out_of_game}:
        assert all(thing.place is holder for thing in holder.contents), holder
        if isinstance(holder.traits.capacity, int):
            assert len(holder.contents) <= holder.traits.capacity, holder
        found += [thing for thing in holder.contents if thing.home]
    assert Counter(found) == Counter(_movable(game))
    return Counter((piece.kind.id, piece.colour.name or "") for piece in found)


def check_secrets(game: Game, player: str) -> list[Thing]:
    """Two games that differ only in what is hidden from a player give them the same view.

    Returns the things that the player has never seen, of which the log must tell nothing either.
    """
    view = game.view(player)
    viewer = game._seat(player)
    hidden = [piece for piece in _movable(game) if not _open_to(viewer, piece.place)]
    with _exchanged(hidden):
        assert game.view(player) | {"log": view["log"], "questions": view["questions"]} == view
    seen = _ever_seen(game, viewer)
    unseen = [piece for piece in hidden if piece not in seen]
    with _exchanged(unseen):
        worded, game._worded = game._worded, {}  # or the lines would only be recalled
        assert game.view(player)["log"] == view["log"]
        game._worded = worded
    return unseen


def _movable(game: Game) -> list[Thing]:
    return [thing for sort in game._table.every.values() for thing in sort if thing.home]


def _open_to(viewer: Thing, place: Thing) -> bool:
    if not place:
        return True
    seen_by = place.traits.seen_by
    allowed = seen_by == "everyone" or (seen_by == "owner" and place.owner is viewer)
    return allowed and _open_to(viewer, place.place)


def _ever_seen(game: Game, viewer: Thing) -> set[Thing]:
    """What has been played, shown to the viewer, or moved to or from somewhere in their sight."""
    seen: set[Thing] = set()
    for word, *facts in game._table.log:
        if word is log.moved:
            for piece, *ends in zip(*facts[2:5], strict=True):
                if any(_open_to(viewer, place) for place in ends):
                    seen.add(piece)
        elif word is log.played:
            seen.add(facts[1])
        elif word is log.shown and viewer in facts[3]:
            seen.update(facts[1])
    return seen


@contextmanager
def _exchanged(pieces: list[Thing]) -> Iterator[None]:
    """Each piece takes on the face of another of its sort, for a while."""
    by_sort = defaultdict(list)
    for piece in pieces:
        by_sort[piece.sort].append(piece)
    faces = {piece: (piece.id, piece.name, piece.kind, vars(piece)) for piece in pieces}
    for alike in by_sort.values():
        half = len(alike) // 2  # copies of one card are neighbours
        for piece, other in zip(alike, alike[half:] + alike[:half], strict=True):
            piece.id, piece.name, piece.kind, piece.__dict__ = faces[other]
    try:
        yield
    finally:
        for piece, face in faces.items():
            piece.id, piece.name, piece.kind, piece.__dict__ = face
