"""`rulewright edit`."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

from rulewright.cli import browsing, common

# The browser keeps text that could not be sent by address, so it helps to have the same one.
_USUAL_PORT = 8731


@click.command("edit")
@common.pack_argument
@click.option("--new", is_flag=True, help="Start an empty game of your own, in the folder PACK.")
@browsing.port_option
@browsing.no_browser_option
def command(reference: str, new: bool, port: int | None, no_browser: bool) -> None:
    """Make or change a game in your browser, watch its cards change, and try them at once.

    A shipped pack is never touched: your changes go to a variant in this folder, my-PACK.yaml.

    \b
    Example:
      rulewright edit orleans
      rulewright edit my-game --new
    """
    from rulewright.compose.files.pack_paths import NoSuchPack, label_of
    from rulewright.editor.refusals import Refusal
    from rulewright.editor.server.routes import create_app
    from rulewright.editor.state.opening import new_opening, opening_for
    from rulewright.editor.state.workspace import Workspace

    try:
        opening = new_opening(Path(reference)) if new else opening_for(reference, Path())
    except NoSuchPack as problem:
        advice = "" if problem.suggestion else "\nTo start a game of your own there, add --new."
        raise click.UsageError(f"{problem}{advice}") from None
    except Refusal as problem:
        raise click.UsageError(str(problem)) from None
    workspace = Workspace(opening)
    server = browsing.listening(partial(create_app, workspace), port, _USUAL_PORT)
    place = label_of(opening.main.parent if opening.is_folder else opening.main)
    common.tell(f"Editing {place}. Keep this window open; Ctrl+C stops the editor.")
    browsing.run(server, no_browser)
    if workspace.drafts.by_path and not workspace.drafts.fault:
        common.tell("\nYour unsaved changes are kept, and will be there next time.")
