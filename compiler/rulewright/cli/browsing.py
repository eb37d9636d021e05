"""What `edit` and `serve` share: their two options, and a server that runs until Ctrl+C."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from rulewright.cli import common

if TYPE_CHECKING:
    from flask import Flask

    from rulewright.web.serving import Server

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on, or 0 for any free one.",
)
no_browser_option = click.option("--no-browser", is_flag=True, help="Only print the address.")


def listening(app_for: Callable[[str], Flask], port: int | None, usual_port: int) -> Server:
    from rulewright.web.serving import Server

    try:
        return Server(app_for, port, usual_port)
    except OSError:
        raise common.Failure(f"Port {port} cannot be used. Choose another with --port.") from None


def run(server: Server, no_browser: bool) -> None:
    import threading
    import webbrowser

    common.say(server.address)
    sys.stdout.flush()
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
