"""The editor's routes. Each call of the page is a POST of JSON to /api/NAME."""

from __future__ import annotations

import logging
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from rulewright.compose.files.pack_paths import NoSuchPack
from rulewright.diagnostics import ContentError
from rulewright.editor.page.hints import for_the_page
from rulewright.editor.page.views import status
from rulewright.editor.refusals import Conflict, Outrun, Refusal
from rulewright.editor.server import calls
from rulewright.editor.server.guard import guard
from rulewright.editor.server.requests import Asked
from rulewright.editor.state.workspace import Workspace
from rulewright.editor.tools.playtesting import Playtester
from rulewright.limits import MAX_REQUEST_BYTES
from rulewright.source.edits import CannotEdit

# The report is a page of its own, shut off from the editor.
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
# The Windows registry may say otherwise, and the browser would then refuse the file.
_STATIC_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def create_app(workspace: Workspace, token: str) -> Flask:
    for ending, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app = Flask("rulewright.editor")
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_error_handler(Exception, _explained)
    guard(app, token)
    lock, playtester = Lock(), Playtester()

    def in_turn(call: Callable[[Workspace, Asked], Any]) -> Any:
        asked = Asked(request.get_data())
        with lock:
            while True:
                workspace.refresh()
                with suppress(Outrun):
                    return call(workspace, asked)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.post("/api/<name>")
    def api(name: str) -> Response:
        if name in calls.READING:
            return jsonify(calls.READING[name](workspace.snapshot, Asked(request.get_data())))
        if name not in calls.IN_TURN:
            raise NotFound
        call = calls.IN_TURN[name]
        return jsonify(in_turn(lambda *given: call(*given) | {"status": status(workspace)}))

    @app.post("/api/print")
    def print_() -> Response:
        job, media_type = in_turn(calls.print_job)
        return Response(job(), mimetype=media_type)

    @app.post("/api/arrange")
    def arrange() -> Response:
        return jsonify(in_turn(calls.arranging_job)())

    @app.post("/api/playtest/start")
    def start_playtest() -> Response:
        playtester.start(in_turn(calls.playtest_request))
        return jsonify(playtester.progress())

    @app.post("/api/playtest/stop")
    def stop_playtest() -> Response:
        playtester.stop()
        return jsonify(playtester.progress())

    @app.post("/api/playtest/progress")
    def playtest_progress() -> Response:
        return jsonify(playtester.progress())

    @app.get("/report")
    def report() -> Response:
        return Response(playtester.report(), headers={"Content-Security-Policy": _REPORT_POLICY})

    return app


def _explained(failure: Exception) -> tuple[Response, int]:
    details: dict[str, Any] = {}
    message, code = str(failure), 422
    if isinstance(failure, Conflict):
        details, code = failure.details, 409
    elif isinstance(failure, RequestEntityTooLarge):
        limit = f"{MAX_REQUEST_BYTES / 1e6:g} MB"
        message, code = f"This is larger than the limit of {limit} for one request.", 413
    elif isinstance(failure, HTTPException):
        message, code = failure.description or "", failure.code or 400
    elif isinstance(failure, ContentError):
        faults = (f"{one.message}: {for_the_page(one.hint)[0]}" for one in failure.diagnostics)
        message = "\n".join(fault.removesuffix(": ") for fault in faults)
    elif isinstance(failure, OSError):
        message = f"{failure.filename}: {failure.strerror}. Your changes are still here."
    elif not isinstance(failure, Refusal | CannotEdit | NoSuchPack):
        logging.getLogger(__name__).error("The editor went wrong.", exc_info=failure)
        message, code = f"rulewright itself went wrong ({failure!r}). Please report it.", 500
    if not request.path.startswith("/api/"):
        return Response(message, mimetype="text/plain"), code
    return jsonify(error=message, **details), code
