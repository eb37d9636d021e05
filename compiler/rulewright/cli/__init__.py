"""The command line. Each command is a module of its own, imported only when it is called."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NoReturn

import click

from rulewright.cli import faults, terminal

# Compiling makes many objects that stay, and the default of 700 keeps looking through them.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000

# The summaries are here so that `--help` imports no command.
_SECTIONS = {
    "Write": {
        "new": "Start a pack or a variant",
        "edit": "Change and try cards in your browser",
        "words": "List the words and sentences that a pack's rules can use",
        "check": "Report every mistake",
        "schema": "Teach your text editor a pack's cards and fields",
        "upgrade": "Rewrite your files in the newest format",
        "export": "Write the cards to a spreadsheet",
        "import": "Make a variant from a spreadsheet",
    },
    "Read": {
        "show": "Show the text of cards",
        "diff": "Show what differs between two packs",
        "gaps": "List the rulings, stand-ins and unknown rules",
    },
    "Play": {
        "try": "Play one card and see what changes",
        "test": "Run a pack's examples",
        "play": "Play a whole game in the terminal",
        "serve": "Play at a table in your browser",
        "playtest": "Let bots play many games, and report on them",
        "tune": "Playtest several numbers, and find the fairest",
    },
    "Share": {
        "print": "Make cards and sheets to print",
        "translate": "Put cards and sheets into another language",
        "build": "Write Python handlers, the rule sheet and a schema",
        "bundle": "Put a pack and its variants into one file",
    },
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = [name for section in _SECTIONS.values() for name in section]
        return [name for name in names if _module(name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        known = any(cmd_name in section for section in _SECTIONS.values())
        module = _module(cmd_name) if known else None
        command: click.Command | None = import_module(module).command if module else None
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        command = self.get_command(ctx, args[0])
        if command is None and not ctx.resilient_parsing:
            from rulewright.diagnostics import nearest

            match = nearest(args[0], self.list_commands(ctx))
            hint = f' Did you mean "{match}"?' if match else ""
            raise click.UsageError(f'There is no command "{args[0]}".{hint}', ctx)
        return args[0], command, args[1:]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, summaries in _SECTIONS.items():
            rows = [(name.ljust(9), text) for name, text in summaries.items() if _module(name)]
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        ctx.meta[faults.WANTS_JSON] = "--json" in ctx.args
        ctx.exit(faults.attempt(lambda: click.Group.invoke(self, ctx)))


def _module(name: str) -> str | None:
    candidates = (f"{__name__}.commands.{name}", f"{__name__}.commands.{name}_")
    return next((module for module in candidates if find_spec(module)), None)


@click.group(
    "rulewright",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Each command has its own --help, with an example.",
)
@click.version_option(package_name="rulewright", message="%(package)s %(version)s")
def group() -> None:
    """A rules compiler for board games: write a card once, then play it and print it.

    Most commands take a PACK: the name of a shipped pack, a pack's folder or a variant file.

    \b
    Example:
      rulewright show orleans tax-a
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    terminal.prepare()
    status = faults.attempt(
        lambda: sys.exit(group.main(arguments, "rulewright", standalone_mode=False))
    )
    terminal.close()
    gc.freeze()  # or Python would walk every object once more, only to exit
    sys.exit(status)
