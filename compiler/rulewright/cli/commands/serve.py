"""`rulewright serve`."""

from __future__ import annotations

from functools import partial
from typing import Any

import click

from rulewright.cli import browsing, common
from rulewright.cli.playing.opening import match_options, open_match

_USUAL_PORT = 8732


@click.command("serve")
@match_options
@browsing.port_option
@browsing.no_browser_option
def command(port: int | None, no_browser: bool, **asked: Any) -> None:
    """Play at a table in your browser, with any mix of people and bots at one screen.

    The game saves itself after every move, in the same file as "play". A pack with no whole
    game offers its cards one at a time.

    \b
    Example:
      rulewright serve orleans --players Ann,Ben --bots 1
    """
    from rulewright.table.routes import Host, create_app

    match, host = open_match(**asked, whole=False), Host()
    server = browsing.listening(partial(create_app, host), port, _USUAL_PORT)
    host.seat(match)
    common.tell(f"{match.pack.name} is laid out. Keep this window open; Ctrl+C stops it.")
    if match.is_kept:  # said now, as a server that is killed has no last words
        common.tell(f"It saves itself. To go on later: {match.resuming('serve')}")
    browsing.run(server, no_browser)
