"""The editor's routes. Each call of the page is a POST of JSON to /api/NAME."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import Any

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import NotFound

from rulewright.compose.files.pack_paths import NoSuchPack
from rulewright.diagnostics import ContentError
from rulewright.editor.page.hints import for_the_page
from rulewright.editor.page.views import status
from rulewright.editor.refusals import Outrun
from rulewright.editor.server import calls, changing
from rulewright.editor.server.requests import Asked
from rulewright.editor.state.workspace import Workspace
from rulewright.editor.tools import uploads
from rulewright.editor.tools.playing import match_for
from rulewright.editor.tools.playtesting import Playtester
from rulewright.limits import MAX_ASSET_BYTES, MAX_SPREADSHEET_BYTES
from rulewright.source.edits import CannotEdit
from rulewright.table.routes import Host, table_routes
from rulewright.web.app import guarded_app, refusal

# The report is a page of its own, shut off from the editor.
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def create_app(workspace: Workspace, token: str) -> Flask:
    app = guarded_app("rulewright.editor", "edit", token)
    for failure in (ContentError, OSError, CannotEdit, NoSuchPack):
        app.register_error_handler(failure, _explained)
    host = Host(in_the_editor=True)
    app.register_blueprint(table_routes(host), url_prefix="/table")
    lock, playtester = Lock(), Playtester()

    def in_turn(call: Callable[[Workspace, Asked], Any], asked: Asked | None = None) -> Any:
        asked = asked or Asked(request.get_data())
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

    @app.post("/api/upload")
    def upload() -> Response:
        asked, data = _uploaded(MAX_ASSET_BYTES)
        path = uploads.keep(workspace.opening.main, asked.get("file", str), data)
        if not asked.get("path", list, []):
            return jsonify(path=path.name)
        way = asked.item.way_to(asked.keys("path"))
        return jsonify(path=in_turn(lambda *_: uploads.as_written(workspace, path, way), asked))

    @app.post("/api/import")
    def import_() -> Response:
        asked, data = _uploaded(MAX_SPREADSHEET_BYTES)
        return jsonify(in_turn(partial(changing.take_spreadsheet, data), asked))

    @app.post("/api/print")
    def print_() -> Response:
        job, media_type = in_turn(calls.print_job)
        return Response(job(), mimetype=media_type)

    @app.post("/api/arrange")
    def arrange() -> Response:
        return jsonify(in_turn(calls.arranging_job)())

    @app.post("/api/playtest/choices")
    def playtest_choices() -> Response:
        return jsonify(in_turn(calls.playtest_choices))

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

    @app.post("/api/play/seats")
    def seats() -> Response:
        return jsonify(in_turn(calls.seats) | {"unfinished": host.has_an_unfinished_game})

    @app.post("/api/play/start")
    def start_playing() -> Response:
        host.seat(match_for(in_turn(calls.play_request)))
        return jsonify({})

    @app.get("/report")
    def report() -> Response:
        return Response(playtester.report(), headers={"Content-Security-Policy": _REPORT_POLICY})

    return app


def _uploaded(limit: int) -> tuple[Asked, bytes]:
    """The body is the file itself, so the rest comes in the address."""
    request.max_content_length = limit
    return Asked(request.args.get("about", "").encode()), request.get_data()


def _explained(failure: Exception) -> tuple[Response, int]:
    if isinstance(failure, ContentError):
        faults = (f"{one.message}: {for_the_page(one)[0]}" for one in failure.diagnostics)
        return refusal("\n".join(fault.removesuffix(": ") for fault in faults))
    if isinstance(failure, OSError):
        return refusal(f"{failure.filename}: {failure.strerror}. Your changes are still here.")
    return refusal(str(failure))
