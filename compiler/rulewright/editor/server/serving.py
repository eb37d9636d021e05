"""Serving the editor, on this computer alone."""

from __future__ import annotations

import logging
import secrets
import socket

from waitress.server import create_server

from rulewright.editor.server.routes import create_app
from rulewright.editor.state.workspace import Workspace
from rulewright.limits import MAX_REQUEST_BYTES

# The browser keeps text that could not be sent by address, so it helps to have the same one.
_USUAL_PORT = 8731
_LOOPBACK = "127.0.0.1"


class Server:
    """Listens from the moment it is made. Port 0 is any free one. Raises OSError."""

    def __init__(self, workspace: Workspace, port: int | None = None) -> None:
        try:
            listener = _listen(_USUAL_PORT if port is None else port)
        except OSError:
            if port is not None:
                raise
            listener = _listen(0)
        token = secrets.token_urlsafe(18)
        self.address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/?token={token}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            create_app(workspace, token),
            sockets=[listener],
            # The app words the refusal. This only stops an endless body from filling the disk.
            max_request_body_size=MAX_REQUEST_BYTES * 20,
        )

    def run(self) -> None:
        """Until Ctrl+C."""
        self._server.run()


def _listen(port: int) -> socket.socket:
    return socket.create_server((_LOOPBACK, port))
