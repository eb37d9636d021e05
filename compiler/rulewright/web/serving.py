"""Serving a page, on this computer alone."""

from __future__ import annotations

import logging
import secrets
import socket
from collections.abc import Callable

from flask import Flask
from waitress.server import create_server

from rulewright.limits import MAX_ASSET_BYTES

_LOOPBACK = "127.0.0.1"


class Server:
    """Listens at once, or raises OSError. `app_for` is given the token. Port 0 is any free one."""

    def __init__(self, app_for: Callable[[str], Flask], port: int | None, usual_port: int) -> None:
        try:
            listener = _listen(usual_port if port is None else port)
        except OSError:
            if port is not None:
                raise
            listener = _listen(0)
        token = secrets.token_urlsafe(18)
        self.address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/?token={token}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            app_for(token),
            sockets=[listener],
            # The app words the refusal. This only stops an endless body from filling the disk.
            max_request_body_size=MAX_ASSET_BYTES * 2,
        )

    def run(self) -> None:
        """Until Ctrl+C."""
        self._server.run()


def _listen(port: int) -> socket.socket:
    return socket.create_server((_LOOPBACK, port))
