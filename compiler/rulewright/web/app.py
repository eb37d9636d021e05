"""A Flask app that only its own page can use, and whose every failure is a message."""

from __future__ import annotations

import logging
import mimetypes
from typing import Any

from flask import Blueprint, Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from rulewright.limits import MAX_REQUEST_BYTES
from rulewright.web.guard import guard
from rulewright.web.refusals import Conflict, Refusal

# The Windows registry may say otherwise, and the browser would then refuse the file.
_STATIC_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def guarded_app(package: str, command: str, token: str) -> Flask:
    """It serves the package's static/, and at /shared/ this one's."""
    for ending, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app = Flask(package)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_error_handler(Exception, _explained)
    app.register_blueprint(Blueprint("shared", __package__, "static", "/shared"))
    guard(app, command, token)
    return app


def refusal(message: str, code: int = 422, **details: Any) -> tuple[Response, int]:
    if "/api/" not in request.path:
        return Response(message, mimetype="text/plain"), code
    return jsonify(error=message, **details), code


def _explained(failure: Exception) -> tuple[Response, int]:
    if isinstance(failure, Conflict):
        return refusal(str(failure), 409, **failure.details)
    if isinstance(failure, Refusal):
        return refusal(str(failure))
    if isinstance(failure, RequestEntityTooLarge):
        limit = f"{(request.max_content_length or 0) / 1e6:g} MB"
        return refusal(f"This is larger than the limit of {limit} for one request.", 413)
    if isinstance(failure, HTTPException):
        return refusal(failure.description or "", failure.code or 400)
    logging.getLogger(__name__).error("rulewright went wrong.", exc_info=failure)
    return refusal(f"rulewright itself went wrong ({failure!r}). Please report it.", 500)
