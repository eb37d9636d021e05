"""The table's routes. Each call of the page is a POST of JSON to api/NAME."""

from __future__ import annotations

from collections.abc import Callable
from threading import Lock

from flask import Blueprint, Flask, Response, jsonify, request
from werkzeug.exceptions import NotFound

from rulewright.table.match import Match
from rulewright.table.screen import Screen
from rulewright.web.app import guarded_app
from rulewright.web.refusals import Refusal
from rulewright.web.requests import Body

_MOVES: dict[str, Callable[[Screen, str, Body], None]] = {
    "answer": lambda screen, stamp, asked: screen.answer(stamp, _option(asked)),
    "play": lambda screen, stamp, asked: screen.play(
        stamp, *(asked.get(key, str) for key in ("card", "part", "by"))
    ),
    "finish": lambda screen, stamp, asked: screen.finish(stamp),
    "undo": lambda screen, stamp, asked: screen.undo(stamp),
    "uncover": lambda screen, stamp, asked: screen.uncover(stamp),
}


class Host:
    """Holds the game that is on the table. The editor puts one after another there."""

    def __init__(self, in_the_editor: bool = False) -> None:
        self.in_the_editor = in_the_editor
        self.lock = Lock()
        self._screen: Screen | None = None

    @property
    def screen(self) -> Screen:
        if self._screen is None:
            raise Refusal("No game has been started. Press Play in the editor.")
        return self._screen

    @property
    def has_an_unfinished_game(self) -> bool:
        return self._screen is not None and not self._screen.match.game.over

    def seat(self, match: Match) -> None:
        with self.lock:
            self._screen = Screen(match, self._screen.number + 1 if self._screen else 0)


def create_app(host: Host, token: str) -> Flask:
    app = guarded_app("rulewright.table", "serve", token)
    app.register_blueprint(table_routes(host))
    return app


def table_routes(host: Host) -> Blueprint:
    routes = Blueprint("table", __package__, static_folder="static")

    @routes.get("/")
    def page() -> Response:
        return routes.send_static_file("index.html")

    @routes.post("/api/box")
    def box() -> Response:
        with host.lock:
            screen = host.screen
            more = {"game": screen.number, "editor": host.in_the_editor}
            return jsonify(screen.box.described() | more)

    @routes.post("/api/state")
    def state() -> Response:
        """Nothing, to a page that is up to date."""
        shown = Body(request.get_data()).get("stamp", str, "")
        with host.lock:
            return jsonify(None if shown == host.screen.stamp else host.screen.state())

    @routes.post("/api/log")
    def log() -> Response:
        with host.lock:
            return jsonify(host.screen.log())

    @routes.post("/api/page")
    def rule() -> Response:
        found = host.screen.box.handbook.page(Body(request.get_data()).get("page", int))
        if found is None:
            raise NotFound
        return jsonify(found)

    @routes.post("/api/picture")
    def picture() -> Response:
        return jsonify(host.screen.box.picture(Body(request.get_data()).get("card", str)))

    @routes.post("/api/<name>")
    def move(name: str) -> Response:
        if name not in _MOVES:
            raise NotFound
        asked = Body(request.get_data())
        with host.lock:
            _MOVES[name](host.screen, asked.get("stamp", str), asked)
            return jsonify(host.screen.state())

    return routes


def _option(asked: Body) -> str | int:
    """A number comes as text, since a bid may be larger than any number of a request."""
    option, number = asked.get("option", str, ""), asked.get("number", str, "")
    try:
        return int(number) if number else option
    except ValueError:
        raise Refusal("Give a whole number.") from None
