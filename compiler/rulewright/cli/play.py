"""`rulewright play`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

import click

from rulewright.cli import common, shorthand
from rulewright.cli.playing.saving import ENDING, SaveFile, Sitting
from rulewright.cli.playing.session import Bot, Session
from rulewright.cli.terminal import say, tell
from rulewright.compose.bundles import flatten
from rulewright.english import fold, series
from rulewright.loading import rules_of
from rulewright.model.pack import Pack
from rulewright.pipeline import compile_text
from rulewright.runtime import BadSave, Game, Rules

_BOT_KINDS = ("learner", "random")
_LOG_LINES_ON_RESUMING = 10


@click.command("play")
@click.argument("reference", metavar="[PACK]", required=False)
@click.option("--players", metavar="N|NAMES", help="How many seats, or the people's names.")
@click.option(
    "--bots",
    metavar="N|KINDS",
    help=f"How many bots, or the kind of each: {series(_BOT_KINDS, 'or')}. They sit last.",
)
@common.modules_option
@click.option("--seed", type=int, metavar="N", help="The same number deals the same game.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help=f"Where the game saves itself. Without it, PACK{ENDING} or the next free name.",
)
@click.option(
    "--resume",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Go on with a saved game, under the rules that it began with.",
)
def command(
    reference: str | None,
    players: str | None,
    bots: str | None,
    modules: list[str] | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
) -> None:
    """Play a whole game in the terminal, with any mix of people and bots.

    With no options, you play against bots. The game saves itself as you go, so Ctrl-C loses
    nothing. Type "help" at any question.

    \b
    Example:
      rulewright play orleans --players Ann,Ben --bots 1
    """
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise click.UsageError(f"{save} is there already. Use --resume, or choose another name.")
    if resume:
        if (players, bots, modules, seed) != (None,) * 4:
            raise click.UsageError("A saved game keeps its players, bots, modules and seed.")
        session = _resume(resume, reference, save)
    elif reference:
        session = _begin(reference, players, bots, modules, seed, save)
    else:
        raise click.UsageError("Name a PACK to play, or a saved game to --resume.")
    seats = [f"{name} (bot)" if name in session.bots else name for name in session.game.players]
    say(f"{session.pack.name}: {series(seats)}", bold=True)
    if session.people:
        say('Answer with a number or a few words. Type "help" for all that you can do.')
    session.run()


def _begin(
    reference: str,
    players: str | None,
    bots: str | None,
    modules: list[str] | None,
    seed: int | None,
    save: Path | None,
) -> Session:
    compilation = common.compilation_of(reference)
    pack = compilation.require()
    assert compilation.document
    if pack.game.play is None:
        raise click.UsageError(
            f'{pack.id} has no whole game. Play one card with "rulewright try {reference} CARD".'
        )
    names, kinds = _seats(pack, players, bots)
    rules = rules_of(pack)
    try:
        game = rules.new_game(names, seed, modules)
    except ValueError as problem:
        raise click.UsageError(f"{problem}.") from None
    game.start()
    sitting = Sitting(game.save(), kinds, flatten(compilation.document))
    if save is None and len(kinds) < len(names):
        save = Path(pack.id + ENDING)
    file = SaveFile(save) if save else None
    return Session(pack, rules, sitting, _bots(pack, rules, game, kinds), file)


def _resume(path: Path, reference: str | None, save: Path | None) -> Session:
    file = SaveFile(path)
    try:
        sitting = file.read()
        pack = compile_text(sitting.content).pack
        if pack is None:
            raise BadSave("the rules inside it are damaged")
        rules = rules_of(pack)
        game = rules.restore(sitting.game)
        if not all(name in game.players and k in _BOT_KINDS for name, k in sitting.bots.items()):
            raise BadSave("its list of bots is damaged")
        if not (game.questions or game.over):
            raise BadSave("it is not of a whole game")
        if reference:
            _compare(pack, reference, sitting)
    except BadSave as problem:
        raise common.Failure(
            f"{path} cannot be resumed, and is left as it is: {problem}."
        ) from None
    if save and not save.exists():
        file = SaveFile(save)
    session = Session(pack, rules, sitting, _bots(pack, rules, game, sitting.bots), file)
    session.skip_old_news(_LOG_LINES_ON_RESUMING)
    return session


def _compare(saved: Pack, reference: str, sitting: Sitting) -> None:
    document = common.compilation_of(reference).document
    if document and document.name != saved.id:
        raise BadSave(f"it is a game of {saved.id}, not of {document.name}")
    if not document or flatten(document) != sitting.content:
        tell(f"{saved.id} has changed since. This game keeps the rules that it began with.")


def _seats(pack: Pack, players: str | None, bots: str | None) -> tuple[list[str], dict[str, str]]:
    """Everyone's names in turn order, and the kind of each bot by its name."""
    asked = None if players is None else shorthand.players(players, pack)
    kinds = None if bots is None else _bot_kinds(bots, pack)
    if isinstance(asked, int):
        people = 1 if kinds is None else asked - len(kinds)
        if people < 0:
            raise click.UsageError(f"{asked} seats are too few for {asked - people} bots.")
        names, seats = shorthand.names_for(people), asked
    else:
        full = kinds is not None and len(kinds) >= max(pack.players)
        least = 0 if full else max(1, min(pack.players) - len(kinds)) if kinds is not None else 1
        names = shorthand.names_for(least) if asked is None else asked
        seats = min((n for n in pack.players if n >= len(names)), default=len(names))
    if kinds is None:
        kinds = [_BOT_KINDS[0]] * (seats - len(names))
    taken = set(map(fold, names))
    free = [
        name for name in shorthand.names_for(len(names) + len(kinds)) if fold(name) not in taken
    ]
    by_name = dict(zip(free, kinds, strict=False))
    return [*names, *by_name], by_name


def _bot_kinds(text: str, pack: Pack) -> list[str]:
    numbers = [str(number) for number in range(max(pack.players) + 1)]
    if text.strip() in numbers:
        return [_BOT_KINDS[0]] * int(text)
    kinds = common.split_list(text.lower())
    if not set(kinds) <= set(_BOT_KINDS):
        raise click.UsageError(
            f"--bots takes a number up to {numbers[-1]}, or the kind of each bot: "
            f"{series(_BOT_KINDS, 'or')}."
        )
    return kinds


def _bots(pack: Pack, rules: Rules, game: Game, kinds: Mapping[str, str]) -> dict[str, Bot]:
    if not kinds:
        return {}
    from rulewright.playtest.bots import make_bot

    seed = json.loads(game.save())["seed"]
    return {
        name: make_bot(kind, pack, rules, len(game.players), game.modules, seed + seat)
        for seat, (name, kind) in enumerate(kinds.items(), 1)
    }
