"""`rulewright try`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

from rulewright import trials
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import plain
from rulewright.cli import common, faults, questions, table_options
from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import read_line, say, tell
from rulewright.english import fold, series
from rulewright.loading import rules_of
from rulewright.model.examples import Figures, script_key
from rulewright.model.pack import Entry, Pack
from rulewright.model.statements import Hook
from rulewright.model.walk import find
from rulewright.pipeline import Compilation
from rulewright.runtime import Game, Question, Rules
from rulewright.trials import scratch


@click.command("try")
@common.pack_argument
@click.argument("wanted", metavar="CARD")
@click.option("--players", metavar="N", help="How many play (Ann, Ben, Cat...), or their names.")
@click.option("--by", metavar="NAME", help="Who plays the card. Without it, the first player.")
@click.option(
    "--given",
    multiple=True,
    metavar="FIGURES",
    help='Figures to start with, such as "Ann: coins=5, points=2; Ben: coins=1". Those before '
    "any name are everyone's. Join several names in one figure with +. JSON and YAML work too.",
)
@click.option(
    "--answers",
    multiple=True,
    metavar="A,B",
    help='Answers in order, such as "yes, 3, Ben: no". You are asked for the rest.',
)
@click.option("--part", default="effect", metavar="NAME", help="Another effect of the card.")
@click.option(
    "--then",
    metavar="TEXT",
    help='What happens next, to set off a lasting rule: "Ben gains 2 coins."',
)
@click.option("--finish", is_flag=True, help="Then end the game, to see what the card scores.")
@click.option("--seed", type=int, default=1, metavar="N", help="Another number, other luck.")
@common.modules_option
def command(
    reference: str,
    wanted: str,
    players: str | None,
    by: str | None,
    given: tuple[str, ...],
    answers: tuple[str, ...],
    part: str,
    then: str | None,
    finish: bool,
    seed: int,
    modules: list[str] | None,
) -> None:
    """Play one card on a fresh table, ask its questions, and show what changed.

    The card's module is switched on, and enough players are seated for it. A card whose only
    rule is a lasting effect is given to the player, face up.

    \b
    Example:
      rulewright try orleans tax-a --given "Ann: coins=9; Ben: coins=4"
    """
    compilation = _without_other_broken_cards(common.compilation_of(reference), wanted)
    pack = compilation.require()
    card = common.find_card(pack, wanted)
    faults.report_diagnostics(scratch.said_of(compilation, card.id))
    if part in (card.text or {}) and part not in card.effects:
        raise common.Failure(
            f'"{card.name}" is printed as typed, and has no {part} to play.'
            ' "rulewright gaps" says why.'
        )
    names = _seat(pack, card, players, by, given, answers)
    player = table_options.player_named(by, names) if by else "".join(names[:1])
    if modules is None:
        modules = trials.modules_for(pack, card.presence)
    rules, script = (
        _rules_with(compilation, card, len(names), then) if then else (rules_of(pack), "")
    )
    fields = pack.sorts[card.sort].fields
    powers = [name for name in card.effects if fields[name].role == "lasting effect"]
    try:
        game = rules.new_game(names, seed, modules, _figures_given(given, pack, names))
        before = trials.figures_of(game)
        if powers and part == "effect" and part not in card.effects:
            game._put_in_force(card.id, player)
        else:
            game.play(card.id, player, part)
    except ValueError as problem:
        raise click.UsageError(f"{problem}.") from None

    trial = _Trial(game, player, table_options.answers(answers, names))
    say(card.name, bold=True)
    say_wrapped(plain(Wording(pack).card(card)), indent="")
    say()
    trial.answer_all()
    if powers and (then or finish) and not game.over and not _is_in_play(game, card):
        game._put_in_force(card.id, player)
    if script and not game.over:
        game._run_script(script, player)
        trial.answer_all()
    if finish and not game.over:
        game.finish()
        trial.answer_all()
    _show_changes(before, after := trials.figures_of(game))
    if before == after and not (then or finish) and _lasts(card, part, powers):
        say_wrapped("This rule waits for something to happen: add --then, or --finish.", "")
    elif before == after and not given and (settable := [f.name for f in pack.figures if f.target]):
        say_wrapped(f"The card may need more on the table. --given sets {series(settable)}.", "")
    if powers and part in card.effects and part not in powers and not _is_in_play(game, card):
        say_wrapped(f"Its {powers[0]} was not in force. To try that, add --part {powers[0]}.", "")
    if game.winners:
        say(f"\nWon by {series(game.winners)}.")
    if trial.answers:
        unused = series([f'"{choice}"' for _, choice in trial.answers])
        tell(f"\nNo question was left for {unused}.", fg="yellow")


def _without_other_broken_cards(compilation: Compilation, wanted: str) -> Compilation:
    broken = scratch.broken_cards(compilation)
    rest = scratch.without(compilation, broken) if broken else compilation
    names = {
        fold(name) for one in (rest.pack.cards if rest.pack else ()) for name in (one.id, one.name)
    }
    if broken and fold(wanted) not in names:
        return compilation
    if broken:
        tell(f'Left out, for errors that "rulewright check" shows: {series(broken)}.', fg="yellow")
    return rest


def _rules_with(
    compilation: Compilation, card: Entry, players: int, text: str
) -> tuple[Rules, str]:
    """The rules, and the key under which they can run this text."""
    scripted = scratch.with_script(compilation, card.id, players, text)
    if scripted.pack is None:
        mistake = next(one for one in scripted.diagnostics if one.severity == "error")
        raise click.UsageError(f"--then: {mistake.message}.\n{mistake.hint}".strip())
    script = common.find_card(scripted.pack, card.id).examples[-1].steps[0].script
    assert script
    return rules_of(scripted.pack, examples=True), script_key(script)


def _lasts(card: Entry, part: str, powers: Sequence[str]) -> bool:
    return part in powers or part not in card.effects or any(find(card.effects[part], Hook))


def _is_in_play(game: Game, card: Entry) -> bool:
    table = game._table
    return any(one.kind.id == card.id and table.is_in_play(one) for one in table.every[card.sort])


class _Trial:
    def __init__(self, game: Game, player: str, answers: list[tuple[str, str]]) -> None:
        self.game = game
        self.player = player
        self.answers = answers
        self.read: list[str] = []

    def answer_all(self) -> None:
        self._show_log()
        while self.game.questions:
            question, option = self._given_answer() if self.answers else self._typed_answer()
            self.game.answer(question.player, option)
            self._show_log()

    def _show_log(self) -> None:
        log = self.game.view(self.player)["log"]
        for line in questions.news(log, self.read):
            say(f"  {line}")
        self.read = log

    def _given_answer(self) -> tuple[Question, int | str]:
        who, choice = self.answers.pop(0)
        waiting = self.game.questions
        question = next((q for q in waiting if who in ("", q.player)), waiting[0])
        try:
            if who not in ("", question.player):
                raise trials.NoMatch(f'"{choice}" is for {who}, who is not asked now')
            option = questions.option_given(question, choice)
        except trials.NoMatch as problem:
            raise click.UsageError(f"--answers: {problem}.\n{_described(question)}") from None
        label = trials.label_of(question, option)
        say(f"{question.player}: {question.prompt} > {label}", bold=True)
        return question, option

    def _typed_answer(self) -> tuple[Question, int | str]:
        question = self.game.questions[0]
        questions.show_question(question)
        while True:
            try:
                return question, questions.option_typed(question, read_line("> "))
            except trials.NoMatch as problem:
                tell(f"{problem}. Try again.", fg="yellow")
            except EOFError:
                raise click.UsageError(
                    f"A question has no answer: type one, or add it to --answers.\n"
                    f"{_described(question)}"
                ) from None


def _seat(
    pack: Pack,
    card: Entry,
    players: str | None,
    by: str | None,
    given: Sequence[str],
    answers: Sequence[str],
) -> list[str]:
    """The players asked for, or else the fewest that the card and the other options need."""
    if players is not None:
        asked = table_options.players(players, pack)
        return table_options.names_for(asked) if isinstance(asked, int) else asked
    everyone = table_options.names_for(max(pack.players))
    named = {
        *table_options.given(given, pack, everyone),
        *(who for who, _ in table_options.answers(answers, everyone)),
        table_options.player_named(by, everyone) if by else "",
    }
    needed = max((everyone.index(name) + 1 for name in named if name), default=0)
    counts = [count for count in trials.player_counts(pack, card) if count >= needed]
    return everyone[: min(counts, default=len(everyone))]


def _figures_given(given: Sequence[str], pack: Pack, names: Sequence[str]) -> dict[str, Any]:
    figures = table_options.given(given, pack, names)
    return {
        name: {**figures.get(table_options.EVERYONE, {}), **figures.get(name, {})} for name in names
    }


def _described(question: Question) -> str:
    options = "".join(f"\n  - {option}" for option in trials.offered(question))
    return f"{question.player} is asked: {question.prompt}{options}"


def _show_changes(before: Figures, after: Figures) -> None:
    changed = trials.changes(before, after)
    say("\nWhat changed" if changed else "\nNo figure changed.", bold=bool(changed))
    titles = [f"{change.player}'s {change.figure}" for change in changed]
    for title, (_, _, old, new) in zip(titles, changed, strict=True):
        step = f" ({new - old:+})" if type(new) is int and type(old) is int else ""
        values = f"{trials.shown(old)} -> {trials.shown(new)}{step}"
        say(f"  {title.ljust(max(map(len, titles)))}  {values}")
