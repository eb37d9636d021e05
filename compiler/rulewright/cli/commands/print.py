"""`rulewright print`."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright.cli import common, faults, languages, outputs, terminal, watching
from rulewright.diagnostics import ContentError
from rulewright.english import series

if TYPE_CHECKING:
    from rulewright.backends.print.choosing import Chosen
    from rulewright.backends.print.order import Order
    from rulewright.backends.print.printing import Printing
    from rulewright.backends.print.sizes import Size
    from rulewright.insight.changes import Differences
    from rulewright.model.pack import Pack
    from rulewright.pipeline import Compilation

_ENDINGS = (".pdf", ".png", ".svg", ".md", ".html", ".json")
_SHOP_BLEED = 3.0
_MOST_BLEED = 10
_MOST_DRIFT = 10
_SECONDS_BETWEEN_REPORTS = 2
_LONG_JOB = 200  # cards

# Changes that the sheet shows under a name other than their own.
_OVERVIEWS = {
    "default": "defaults",
    "resource": "components",
    "piece": "components",
    "score": "scoring",
    "winners": "scoring",
}


def _size(context: click.Context, option: click.Parameter, text: str | None) -> Size | None:
    from rulewright.backends.print.sizes import card_size

    try:
        return None if text is None else card_size(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _millimetres(text: str, least: float, most: float) -> float:
    length = float(text.strip().removesuffix("mm"))
    if not least <= length <= most:
        raise ValueError(text)
    return length


def _bleed(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else _millimetres(text, 0, _MOST_BLEED)
    except ValueError:
        raise click.BadParameter(f"give millimetres from 0 to {_MOST_BLEED}, such as 3") from None


def _offset(context: click.Context, option: click.Parameter, text: str) -> tuple[float, float]:
    try:
        right, down = (_millimetres(part, -_MOST_DRIFT, _MOST_DRIFT) for part in text.split(","))
    except ValueError:
        message = f"give millimetres right and down, each within {_MOST_DRIFT}, such as 1,-0.5"
        raise click.BadParameter(message) from None
    return right, down


def _choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


@click.command("print")
@common.pack_argument
@click.option(
    "--what",
    type=_choice("cards", "sheet", "reference"),
    default="cards",
    show_default=True,
    help="The cards, the full rules sheet, or a player aid.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="Its ending is the format: .pdf, .png, .svg, .md, .html, or .json for Tabletop Simulator.",
)
@click.option(
    "--modules",
    metavar="A,B",
    help='Only what is on the table with these modules, or with "none".',
)
@click.option("--players", type=int, metavar="N", help="Only what is on a table of so many.")
@click.option(
    "--only",
    multiple=True,
    metavar="A,B",
    help="Only these cards or kinds of card, or all that these modules bring.",
)
@click.option(
    "--stand-ins",
    type=_choice("show", "blank", "hide"),
    default="show",
    show_default=True,
    help="Invented values as they are, as room to write in, or left out.",
)
@click.option("--changed", is_flag=True, help="Only what a variant adds or alters.")
@click.option("--copies", type=click.IntRange(1), default=1, metavar="N", help="So many sets.")
@click.option(
    "--paper",
    type=_choice("a4", "letter", "card"),
    default="a4",
    show_default=True,
    help='"card" is one card a page, for a print shop.',
)
@click.option(
    "--size",
    callback=_size,
    metavar="SIZE",
    help="Of every card: poker, bridge, euro, mini-euro, mini-us, tarot, square, or such as 63x88"
    " or 2.5x3.5in. It puts a player aid on cards.",
)
@click.option(
    "--bleed",
    callback=_bleed,
    metavar="MM",
    help="How far colour runs past the cut.  [default: 0, or 3 with --paper card]",
)
@click.option(
    "--cut",
    type=_choice("marks", "lines", "none"),
    default="marks",
    show_default=True,
    help="Marks in the margins, or lines right across.",
)
@click.option(
    "--duplex",
    type=_choice("long", "short"),
    help="Print backs too, for a printer that flips on this edge.",
)
@click.option(
    "--offset",
    callback=_offset,
    default="0,0",
    metavar="X,Y",
    help="Move the backs right and down by so many mm, if the printer drifts.",
)
@click.option("--save-ink", is_flag=True, help="Outlines on white, with no fills or patterns.")
@languages.option
@watching.watch_option
def command(
    reference: str,
    what: Literal["cards", "sheet", "reference"],
    out: Path,
    modules: str | None,
    players: int | None,
    only: tuple[str, ...],
    changed: bool,
    copies: int,
    paper: str,
    size: Size | None,
    bleed: float | None,
    cut: Literal["marks", "lines", "none"],
    duplex: Literal["long", "short"] | None,
    offset: tuple[float, float],
    watch: bool,
    stand_ins: Literal["show", "blank", "hide"] = "show",
    save_ink: bool = False,
    language: str | None = None,
) -> None:
    """Make cards, a rules sheet or a player aid, to print or to read on a screen.

    If anything would not print properly, every such fault is reported and nothing is written.

    \b
    Example:
      rulewright print orleans --what cards --duplex long --out cards.pdf
    """
    from rulewright.backends.print.cards.imposition import Press
    from rulewright.backends.print.order import Order
    from rulewright.backends.print.printing import Printing, Selection
    from rulewright.backends.print.sizes import PAPERS
    from rulewright.check.kept_cards import CardKeeper
    from rulewright.cli.kept_work import KeptWork

    if out.suffix.lower() not in _ENDINGS:
        raise click.UsageError(f"The name after --out must end in {series(_ENDINGS, 'or')}.")
    if what == "sheet" and (out.suffix.lower() == ".json" or paper == "card"):
        raise click.UsageError("The sheet does not go on cards; --what reference does.")
    if offset != (0, 0) and not duplex:
        raise click.UsageError("--offset moves the backs, so it needs --duplex.")
    if bleed is None:
        bleed = _SHOP_BLEED if paper == "card" else 0
    order = Order(what, out, Press(PAPERS.get(paper), bleed, cut, duplex, offset))

    def work() -> None:
        kept = KeptWork(reference)
        keeper = CardKeeper(kept)
        compilation = common.compilation_of(reference, keeper)
        pack = compilation.require()
        faults.report_diagnostics(compilation.diagnostics)
        ids, expansions = _chosen(pack, only, what) if only else (None, ())
        removed: tuple[str, ...] = ()
        if changed:
            found = _differences(compilation)
            altered = found.reworded if what == "cards" else _on_the_sheet(found)
            ids = altered if ids is None else ids & altered
            removed = tuple(change.title for change in found.changes if change.what == "removed")
        table = _modules(pack, modules), _players(pack, players)
        selection = Selection(*table, ids, removed, copies, size, expansions, stand_ins, save_ink)
        printing = Printing(pack, selection, compilation.sources, kept, keeper.stamps)
        with languages.applied(language, compilation, printing):
            _write(order, printing, changed)
        kept.save()

    watching.run(work, watch)


def _write(order: Order, printing: Printing, changed: bool) -> None:
    from rulewright.backends.print.order import NothingToPrint, fill, left_over

    pack, selection = printing.pack, printing.selection
    try:
        with _progress(sum(1 for _ in pack.cards) * selection.copies >= _LONG_JOB) as progress:
            files = fill(order, printing, progress)
    except NothingToPrint:
        printing.stop_if_faulty()
        raise common.Failure(_why_nothing(printing, order.what, changed)) from None
    faults.report_diagnostics(printing.problems)
    outputs.write(files)
    removed = outputs.remove(left_over(order, files))
    first, *others = files
    common.tell(f"Wrote {first}" + f" and {len(others)} more beside it" * bool(others))
    if removed:
        common.tell(f"Removed {common.counted(removed, 'page')} of an earlier, longer job")


def _modules(pack: Pack, text: str | None) -> frozenset[str] | None:
    if text is None:
        return None
    chosen = [name for name in common.split_list(text) if name != "none"]
    for name in chosen:
        if name not in pack.modules:
            known = (
                f"Its modules are {series(list(pack.modules))}" if pack.modules else "It has none"
            )
            raise click.UsageError(f'{pack.id} has no module "{name}". {known}.')
        if missing := [other for other in pack.modules[name].needs if other not in chosen]:
            raise click.UsageError(f"The module {name} needs {series(missing)} too.")
        if clashing := [other for other in pack.modules[name].excludes if other in chosen]:
            raise click.UsageError(f"The module {name} cannot be used with {series(clashing)}.")
    return frozenset(chosen)


def _players(pack: Pack, players: int | None) -> int | None:
    if players is not None and players not in pack.players:
        counts = series([str(count) for count in pack.players], "or")
        raise click.UsageError(f"{pack.name} is for {counts} players, and not {players}.")
    return players


def _chosen(pack: Pack, only: Sequence[str], what: str) -> Chosen:
    from rulewright.backends.print.choosing import NoSuchName, chosen

    names = [name for names in only for name in common.split_list(names)]
    try:
        return chosen(pack, names, modules_first=what == "reference")
    except NoSuchName as error:
        raise click.UsageError(str(error)) from None


def _differences(compilation: Compilation) -> Differences:
    """Against the pack at the root of the variants, as that is what is in the box."""
    from rulewright.check import check
    from rulewright.compose.composition import compose
    from rulewright.insight.changes import differences

    part = compilation.document.origin if compilation.document else None
    if part is None or not part.parents:
        raise click.UsageError("--changed needs a variant, and this is a pack.")
    while part.parents:
        part = part.parents[0]
    before, mistakes = check(compose(part, []))
    if before is None:
        raise ContentError(mistakes)
    return differences(before, compilation.require())


def _on_the_sheet(found: Differences) -> frozenset[str]:
    kept = [change for change in found.changes if change.what != "removed"]
    overviews = (_OVERVIEWS.get(c.id if c.kind == "game" else c.kind) for c in kept)
    return frozenset([*(change.id for change in kept), *filter(None, overviews)])


def _why_nothing(printing: Printing, what: str, changed: bool) -> str:
    from rulewright.backends.print.choosing import what_there_is

    pack, selection, ids = printing.pack, printing.selection, printing.selection.only
    if what == "cards" and changed and not any(card.id in (ids or ()) for card in pack.cards):
        return "No card is added or altered. Other changes are on --what sheet --changed."
    if what == "cards" and not any(pack.cards):
        return f"{pack.id} has no cards. Its rules are on --what sheet."
    if what == "cards" and ids is not None and not any(card.id in ids for card in pack.cards):
        return f"--only names no card. Try it with --what sheet. {what_there_is(pack)}"
    narrowing = {
        "--modules": selection.modules is not None,
        "--players": selection.players is not None,
        "--only": ids is not None and not changed,
        "--changed": changed,
        "--stand-ins": not printing.leaves_room,
    }
    options = series([option for option, is_given in narrowing.items() if is_given])
    return (
        f"Nothing is left to print{f' with this {options}' * bool(options)}. {what_there_is(pack)}"
    )


@contextmanager
def _progress(long: bool) -> Iterator[Callable[[str], None]]:
    """A spinner in a terminal. Elsewhere, a line when a long job starts, and then now and again."""
    if terminal.is_styled(sys.stderr):
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("", spinner="line") as status:
            yield lambda message: status.update(Text(terminal.harmless(message)))
        return
    due = time.monotonic() + (0 if long else _SECONDS_BETWEEN_REPORTS)

    def report(message: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            common.tell(f"{message}...")
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    yield report
