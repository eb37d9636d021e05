"""Reading and writing the terminal, whatever its encoding. A pack's text never steers it."""

from __future__ import annotations

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from typing import Any, TextIO

import click

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LOOKALIKES = {
    "\N{MULTIPLICATION SIGN}": "x",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
    "\N{MINUS SIGN}": "-",
    "\N{BULLET}": "*",
    "\N{MIDDLE DOT}": "*",
    "\N{RIGHTWARDS ARROW}": "->",
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
}


def prepare() -> None:
    """Makes the standard streams accept any text, and obey escape codes."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # the classic console ignores them until it is told not to
    codecs.register_error("nearest-ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest-ascii")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def close() -> None:
    """Drops what a closed pipe or a full disk refused, or Python would complain on its way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(text: str = "", **style: Any) -> None:
    """Writes a result to standard output. `style` is as for `click.style`."""
    _write(sys.stdout, text + "\n", style)


def tell(text: str = "", **style: Any) -> None:
    """Writes a message or progress to standard error."""
    _write(sys.stderr, text + "\n", style)


def say_json(document: Any) -> None:
    say(json.dumps(document, indent=2))


def read_line(prompt: str) -> str:
    """Raises EOFError when the input has ended."""
    _write(sys.stdout, prompt, {"bold": True})
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        say(line.strip())  # nothing echoed it
    if not line:
        raise EOFError
    return line.strip()


def wipe() -> None:
    """Clears the screen and what has scrolled off it."""
    if sys.stdout and sys.stdout.isatty():
        dumb = os.environ.get("TERM") == "dumb"
        click.echo("\n" * 100 if dumb else "\x1b[H\x1b[2J\x1b[3J", nl=False)


def harmless(text: str) -> str:
    return _CONTROLS.sub("?", text)


def is_styled(stream: TextIO | None) -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return stream is not None and stream.isatty() and not plain


def _write(stream: TextIO | None, text: str, style: dict[str, Any]) -> None:
    if stream is None:
        return
    text = harmless(text)
    try:
        if style and is_styled(stream):
            click.echo(click.style(text, **style), stream, nl=False)
        else:
            stream.write(text)
            stream.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # how Windows tells of a closed pipe
            raise BrokenPipeError from error
        raise


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain_letter, error.object[error.start : error.end])), error.end


def _plain_letter(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(letter) or bare or "?"
