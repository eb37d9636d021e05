"""Keeps other sites, and other users of this computer, out of a server."""

from __future__ import annotations

import re
import secrets

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

# With any port, since one that is forwarded to this has a number of its own.
_LOOPBACK = re.compile(r"(([\w-]+\.)*localhost\.?|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.I | re.A)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
    " img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the token
    "Cross-Origin-Resource-Policy": "same-origin",
}


def guard(app: Flask, command: str, token: str) -> None:
    @app.before_request
    def admit() -> None:
        # A site whose name has been pointed at this computer still sends that name.
        host = request.headers.get("Host", "")
        if not _LOOPBACK.fullmatch(host):
            raise Forbidden("rulewright only answers at its own address.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Forbidden("rulewright only answers its own page.")
        given = request.headers.get("X-Token") or request.args.get("token", "")
        is_known = secrets.compare_digest(given.encode(errors="replace"), token.encode())
        is_static = (request.endpoint or "").rpartition(".")[2] == "static"
        if not is_known and not is_static:  # scripts and styles are no secret
            raise Forbidden(f'Open the whole address that "rulewright {command}" printed.')

    @app.after_request
    def restrict(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        response.headers["Cache-Control"] = "no-store"
        return response
