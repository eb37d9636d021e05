"""`rulewright edit`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from rulewright.cli import common


@click.command("edit")
@common.pack_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on, or 0 for any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(reference: str, port: int | None, no_browser: bool) -> None:
    """Change cards in your browser, watch them change, and try them at once.

    A shipped pack is never touched: your changes go to a variant in this folder, my-PACK.yaml.

    \b
    Example:
      rulewright edit orleans
    """
    import threading
    import webbrowser

    from rulewright.compose.files.pack_paths import NoSuchPack, label_of
    from rulewright.editor.refusals import Refusal
    from rulewright.editor.server.serving import Server
    from rulewright.editor.state.opening import opening_for
    from rulewright.editor.state.workspace import Workspace

    try:
        opening = opening_for(reference, Path())
    except (NoSuchPack, Refusal) as problem:
        raise click.UsageError(str(problem)) from None
    workspace = Workspace(opening)
    try:
        server = Server(workspace, port)
    except OSError:
        raise common.Failure(f"Port {port} cannot be used. Choose another with --port.") from None
    place = label_of(opening.main.parent if opening.is_folder else opening.main)
    common.tell(f"Editing {place}. Keep this window open; Ctrl+C stops the editor.")
    common.say(server.address)
    sys.stdout.flush()
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
    if workspace.drafts.by_path and not workspace.drafts.fault:
        common.tell("\nYour unsaved changes are kept, and will be there next time.")
