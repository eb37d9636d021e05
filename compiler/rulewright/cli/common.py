"""What commands share: the PACK argument, `--json`, and finding what the user named.

A command reports trouble by raising: `ContentError`, `RuleError`, `OSError` and `Failure` end
with status 1, and `click.UsageError` with 2. cli/faults.py words them, for `--json` too.
"""

from __future__ import annotations

import gc
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import faults
from rulewright.cli.terminal import say, say_json, tell
from rulewright.diagnostics import ContentError, nearest
from rulewright.english import fold, series, slug

if TYPE_CHECKING:
    from rulewright.model.pack import Entry, Pack
    from rulewright.pipeline import Checker, Compilation

__all__ = [
    "Failure",
    "checked_pack",
    "checked_pair",
    "compilation_of",
    "counted",
    "find_card",
    "json_option",
    "modules_option",
    "pack_argument",
    "say",
    "say_json",
    "split_list",
    "tell",
]

Failure = click.ClickException


def split_list(text: str) -> list[str]:
    """`a, b` as its items."""
    return [item.strip() for item in text.split(",") if item.strip()]


def _modules(ctx: click.Context, parameter: click.Parameter, text: str | None) -> list[str] | None:
    return None if text is None else [name for name in split_list(text) if name != "none"]


pack_argument = click.argument("reference", metavar="PACK")
json_option = click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")
modules_option = click.option(
    "--modules",
    metavar="A,B",
    callback=_modules,
    help='The modules to use, or "none". Without it, the pack\'s usual ones.',
)


def compilation_of(reference: str | Path, checker: Checker | None = None) -> Compilation:
    """Compiles a PACK, with or without mistakes, and keeps its text for later messages."""
    from rulewright.pipeline import NoSuchPack, compile_pack

    context = click.get_current_context()
    gc.disable()
    try:
        compilation = compile_pack(reference, checker=checker)
        _spare_the_collector()
    except NoSuchPack as problem:
        raise click.UsageError(str(problem), context) from None
    finally:
        gc.enable()
    context.meta.setdefault(faults.COMPILATIONS, []).append(compilation)
    return compilation


@cache
def _spare_the_collector() -> None:
    """The first pack lives as long as the command. Later ones, as under --watch, must be freed."""
    gc.freeze()


def checked_pack(reference: str | Path) -> Pack:
    """Compiles a PACK and shows its warnings. Raises ContentError if it has errors."""
    compilation = compilation_of(reference)
    if compilation.pack is None:
        raise ContentError(compilation.diagnostics)
    faults.report_diagnostics(compilation.diagnostics)
    return compilation.pack


def checked_pair(first: str, second: str) -> tuple[Pack, Pack]:
    """Two PACKs to compare. Beside a variant, the bare name of its base is its own edition."""
    packs = checked_pack(first), checked_pack(second)
    return _as_base_of(packs[1], first, packs[0]), _as_base_of(packs[0], second, packs[1])


def _as_base_of(variant: Pack, reference: str, pack: Pack) -> Pack:
    ours, theirs = (one.identity.editions if one.identity else {} for one in (pack, variant))
    if reference not in ours or variant.id == reference:
        return pack
    if theirs.get(reference, ours[reference]) == ours[reference]:
        return pack
    pinned = f"{reference}@{theirs[reference]}"
    tell(f"Comparing with {pinned}, the edition that {variant.id} extends.")
    return checked_pack(pinned)


def find_card(pack: Pack, wanted: str) -> Entry:
    """The card with this id, or else the only one with this name."""
    cards = {card.id: card for card in pack.cards}
    if slug(wanted) in cards:
        return cards[slug(wanted)]
    named = [card.id for card in cards.values() if fold(card.name) == fold(wanted)]
    if len(named) == 1:
        return cards[named[0]]
    if named:
        raise click.UsageError(f'Several cards are called "{wanted}": {series(named)}.')
    match = nearest(slug(wanted), cards)
    hint = f'Did you mean "{match}"?' if match else '"rulewright show" lists its cards.'
    raise click.UsageError(f'{pack.id} has no card "{wanted}". {hint}')


def counted(number: int, noun: str) -> str:
    """`1 card`, `1,200 cards`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
