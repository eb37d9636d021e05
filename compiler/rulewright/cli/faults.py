"""Turning whatever goes wrong into a message and an exit status, never a traceback."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.terminal import say_json, tell

if TYPE_CHECKING:
    from rulewright.diagnostics import Diagnostic
    from rulewright.pipeline import Compilation

DONE, FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141

# Keys of the click context's `meta`.
WANTS_JSON = "rulewright.json"
COMPILATIONS = "rulewright.compilations"

_ADVICE = {
    errno.ENOSPC: "The disk is full. Free some space and try again",
    errno.EROFS: "The folder is read-only. Choose another place",
    errno.EEXIST: "A file is in the way of its folder",
    errno.ENOTDIR: "A file is in the way of its folder",
}


def attempt(action: Callable[[], object]) -> int:
    """Runs a command, reports its failure if any, and gives the exit status."""
    try:
        action()
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else DONE
    except BrokenPipeError:
        return PIPE_CLOSED
    except (KeyboardInterrupt, click.Abort):
        with suppress(OSError):
            tell("\nStopped.")
        return INTERRUPTED
    except Exception as failure:
        with suppress(OSError):  # the terminal itself may be what failed
            _report(failure)
        return failure.exit_code if isinstance(failure, click.ClickException) else FAILED
    return DONE


def report_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    """Shows each with its line, on standard error."""
    from rulewright.report import render

    if diagnostics:
        tell(render(diagnostics, _sources()) + "\n")


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """`2 errors and 1 warning`."""
    severities = [diagnostic.severity for diagnostic in diagnostics]
    counts = {word: severities.count(word) for word in ("error", "warning")}
    return " and ".join(f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items() if n)


def compilations() -> Sequence[Compilation]:
    """All that the running command has compiled."""
    found: Sequence[Compilation] = _meta().get(COMPILATIONS, ())
    return found


def _report(failure: Exception) -> None:
    from rulewright.diagnostics import ContentError

    document: dict[str, Any]
    if isinstance(failure, ContentError):
        from rulewright.report import as_json

        report_diagnostics(failure.diagnostics)
        message = f"Found {tally(failure.diagnostics)}."
        document = {"error": message, "diagnostics": [as_json(d) for d in failure.diagnostics]}
        tell(message, fg="red")
    elif isinstance(failure, click.exceptions.NoArgsIsHelpError):
        tell(failure.format_message())
        return
    else:
        document = {"error": _explain(failure)}
        tell(f"Error: {document['error']}", fg="red")
        if isinstance(failure, click.UsageError) and failure.ctx:
            tell(f"Try '{failure.ctx.command_path} --help'.")
    if _meta().get(WANTS_JSON):
        say_json(document)


def _explain(failure: Exception) -> str:
    from rulewright.runtime import BadSave, RuleError

    if isinstance(failure, click.ClickException):
        return failure.format_message()
    if isinstance(failure, RuleError | BadSave):
        return str(failure)
    if isinstance(failure, OSError):
        cause = _ADVICE.get(failure.errno or 0) or failure.strerror or str(failure)
        return f"{failure.filename}: {cause}." if failure.filename else f"{cause}."
    if isinstance(failure, MemoryError):
        return "The computer ran out of memory."
    if os.environ.get("RULEWRIGHT_DEBUG"):
        raise failure
    return (
        f"rulewright itself went wrong ({type(failure).__name__}: {failure}). "
        "Please report it, with what the same command prints when RULEWRIGHT_DEBUG is set to 1."
    )


def _meta() -> Mapping[str, Any]:
    context = click.get_current_context(silent=True)
    return context.meta if context else {}


def _sources() -> dict[str, str]:
    return {file: text for one in compilations() for file, text in one.sources.items()}
