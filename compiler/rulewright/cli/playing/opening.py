"""The options that `play` and `serve` share, and the match that they ask for."""

from __future__ import annotations

import json
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

import click

from rulewright.cli import common, progress, table_options
from rulewright.cli.terminal import tell
from rulewright.compose.files.bundles import flatten
from rulewright.english import series
from rulewright.insight.typed_rules import only_printed
from rulewright.loading import rules_of
from rulewright.model.pack import Pack
from rulewright.pipeline import compile_text
from rulewright.playtest.bots import Bench, bot_names
from rulewright.playtest.games.one_game import Bot
from rulewright.runtime import BadSave, Game, Rules, saves
from rulewright.runtime.errors import IllegalMove, UnconfirmedRules
from rulewright.table.match import Match, names_for_bots
from rulewright.table.saving import ENDING, SaveFile, Sitting

_ANY_KIND = ""

_OPTIONS = (
    click.argument("reference", metavar="[PACK]", required=False),
    click.option("--players", metavar="N|NAMES", help="How many seats, or the people's names."),
    click.option(
        "--bots",
        metavar="N|KINDS",
        help="How many bots, or the kind of each, or one kind for all: learner, random or one of "
        "the pack's strategies. They are learners, unless that would first need training. "
        "Bots sit last.",
    ),
    common.modules_option,
    click.option("--seed", type=int, metavar="N", help="The same number deals the same game."),
    click.option(
        "--save",
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE",
        help=f"Where the game saves itself. Without it, PACK{ENDING} or the next free name.",
    ),
    click.option(
        "--resume",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        metavar="FILE",
        help="Go on with a saved game, under the rules that it began with.",
    ),
)


def match_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_match(
    reference: str | None,
    players: str | None,
    bots: str | None,
    modules: list[str] | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    whole: bool,
) -> Match:
    """With `whole`, a pack that has no whole game is refused."""
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise click.UsageError(f"{save} is there already. Use --resume, or choose another name.")
    if resume:
        if (players, bots, modules, seed) != (None,) * 4:
            raise click.UsageError("A saved game keeps its players, bots, modules and seed.")
        return _resume(resume, reference, save, whole)
    if reference:
        return _begin(reference, players, bots, modules, seed, save, whole)
    raise click.UsageError("Name a PACK to play, or a saved game to --resume.")


def _begin(
    reference: str,
    players: str | None,
    bots: str | None,
    modules: list[str] | None,
    seed: int | None,
    save: Path | None,
    whole: bool,
) -> Match:
    compilation = common.compilation_of(reference)
    pack = compilation.require()
    assert compilation.document
    if whole and pack.game.play is None:
        raise click.UsageError(
            f'{pack.id} has no whole game. Play one card with "rulewright try {reference} CARD".'
        )
    if idle := len({card.id for card, _ in only_printed(pack)}):
        counted = common.counted(idle, "card")
        tell(f'The text of {counted} does nothing in play: see "rulewright gaps".', fg="yellow")
    names, kinds = _seats(pack, players, bots)
    rules = rules_of(pack)
    try:
        game = rules.new_game(names, seed, modules)
    except ValueError as problem:
        raise click.UsageError(f"{problem}.") from None
    if pack.game.play:
        game.start()
    bench = Bench(pack, len(names), game.modules)
    if _ANY_KIND in kinds.values():
        kinds = dict.fromkeys(kinds, bench.usual)
    sitting = Sitting(game.save(), kinds, flatten(compilation.document))
    if save is None and len(kinds) < len(names):
        save = Path(pack.id + ENDING)
    file = SaveFile(save) if save else None
    return Match(pack, rules, game, sitting, _bots(bench, game, kinds), file)


def _resume(path: Path, reference: str | None, save: Path | None, whole: bool) -> Match:
    file = SaveFile(path)
    try:
        sitting = file.read()
        pack = compile_text(sitting.content).pack
        if pack is None:
            raise BadSave("the rules inside it are damaged")
        rules = rules_of(pack)
        game, refusal = _as_far_as_legal(rules, sitting.game)
        kinds = bot_names(pack)
        if not all(name in game.players and k in kinds for name, k in sitting.bots.items()):
            raise BadSave("its list of bots is damaged")
        if (whole or pack.game.play) and not (game.questions or game.over):
            raise refusal or BadSave("it is not of a whole game")
        if reference:
            pack = _with_its_pictures(pack, reference, sitting)
    except BadSave as problem:
        raise common.Failure(
            f"{path} cannot be resumed, and is left as it is: {problem}."
        ) from None
    if save and not save.exists():
        file = SaveFile(save)
    elif refusal:
        file = SaveFile(path)  # one that has not read the file moves on to a free name
    if refusal:
        tell(f"{path} is left as it is: {refusal}.", fg="yellow")
        tell(f"The game goes on from move {refusal.legal}, the one before it.")
    sitting = replace(sitting, game=game.save())
    bench = Bench(pack, len(game.players), game.modules)
    return Match(pack, rules, game, sitting, _bots(bench, game, sitting.bots), file)


def _as_far_as_legal(rules: Rules, save: str) -> tuple[Game, IllegalMove | None]:
    """The rules came in the same file as the save, so they need no confirming."""
    with warnings.catch_warnings(action="ignore", category=UnconfirmedRules):
        try:
            return rules.restore(save), None
        except IllegalMove as refusal:
            return rules.restore(saves.cut_short(save, refusal.legal)), refusal


def _with_its_pictures(saved: Pack, reference: str, sitting: Sitting) -> Pack:
    """The pack on the disk, which can find its art, if it is still the one that was saved."""
    compilation = common.compilation_of(reference)
    document = compilation.document
    if document and document.name != saved.id:
        raise BadSave(f"it is a game of {saved.id}, not of {document.name}")
    if not document or flatten(document) != sitting.content:
        tell(f"{saved.id} has changed since. This game keeps the rules that it began with.")
        return saved
    return compilation.pack or saved


def _seats(pack: Pack, players: str | None, bots: str | None) -> tuple[list[str], dict[str, str]]:
    """Everyone's names in turn order, and the kind of each bot by its name."""
    asked = None if players is None else table_options.players(players, pack)
    kinds = [] if bots is None else _bot_kinds(bots, pack)
    fills_the_table = bots is None or (len(kinds) == 1 and kinds[0] != _ANY_KIND)
    if isinstance(asked, list):
        people = asked
    elif fills_the_table:
        people = table_options.names_for(1)
    elif asked is None:
        has_room = len(kinds) < max(pack.players)
        people = table_options.names_for(max(min(pack.players) - len(kinds), has_room))
    elif asked < len(kinds):
        raise click.UsageError(f"{asked} seats are too few for {len(kinds)} bots.")
    else:
        people = table_options.names_for(asked - len(kinds))
    if fills_the_table:
        least = asked if isinstance(asked, int) else len(people) + len(kinds)
        seats = min((count for count in pack.players if count >= least), default=least)
        kinds = (kinds or [_ANY_KIND]) * (seats - len(people))
    by_name = dict(zip(names_for_bots(people, len(kinds)), kinds, strict=True))
    return [*people, *by_name], by_name


def _bot_kinds(text: str, pack: Pack) -> list[str]:
    numbers = [str(number) for number in range(max(pack.players) + 1)]
    if text.strip() in numbers:
        return [_ANY_KIND] * int(text)
    kinds = common.split_list(text.lower())
    if not set(kinds) <= set(bot_names(pack)):
        raise click.UsageError(
            f"--bots takes a number up to {numbers[-1]}, or the kind of each bot: "
            f"{series(bot_names(pack), 'or')}."
        )
    return kinds


def _bots(bench: Bench, game: Game, kinds: Mapping[str, str]) -> dict[str, Bot]:
    seed = json.loads(game.save())["seed"]
    with progress.shown() as report:
        return {
            name: bench.bot(kind, seed + seat, report)
            for seat, (name, kind) in enumerate(kinds.items(), 1)
        }
