"""The one door through which printing reads a pack's pictures and fonts."""

from __future__ import annotations

from pathlib import Path, PureWindowsPath

from rulewright import limits
from rulewright.diagnostics import ContentError, Diagnostic, Span, nearest


def read_beside(name: str, span: Span, wanted: str) -> bytes:
    """The file that `name`, written at `span`, points to. `wanted` says who wants it, and for what.

    Raises ContentError unless it is an ordinary file inside the folder of the file that names it.
    """

    def refusal(code: str, reason: str, hint: str) -> ContentError:
        return ContentError([Diagnostic(code, f'{wanted} "{name}" {reason}', span, hint)])

    written = PureWindowsPath(name)  # reads either slash, and knows a drive when it sees one
    home = Path(span.file).parent
    try:
        path = home.joinpath(*written.parts).resolve()
        if written.anchor or not path.is_relative_to(_pack_folder(home.resolve())):
            raise refusal(
                "outside-pack",
                "is outside the pack's folder",
                "copy the file into the folder, and give its path from this file",
            )
        if not path.is_file():
            raise refusal("missing-file", "is not there", _where_else(path))
        if path.stat().st_size > limits.MAX_ASSET_BYTES:
            limit = f"{limits.MAX_ASSET_BYTES // 10**6} MB"
            raise refusal("over-limit", f"is over the limit of {limit}", "save a smaller copy")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:  # no access, a NUL, a loop of links
        reason = getattr(error, "strerror", None) or "it is not a usable path"
        raise refusal("missing-file", f"cannot be read: {reason}", "") from None


def _pack_folder(home: Path) -> Path:
    """A file in a pack's subfolder may reach the whole pack; a variant, only its own folder."""
    return next((f for f in (home, *home.parents) if (f / "pack.yaml").is_file()), home)


def _where_else(path: Path) -> str:
    neighbours = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
    if (match := nearest(path.name, neighbours)) and match != path.name:
        return f'did you mean "{match}"?'
    return "put the file there, or correct its path, which starts from this file's folder"
