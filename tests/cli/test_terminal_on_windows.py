"""What differs on Windows, with its console and its pipes imitated."""

import errno
import io
import sys
from types import SimpleNamespace

import pytest
from rulewright.cli import faults, terminal


def refusing(code):
    class Stream(io.StringIO):
        def write(self, text):
            raise OSError(code, "refused")

    return Stream()


@pytest.mark.parametrize(("code", "status"), [(errno.EINVAL, 141), (errno.ENOSPC, 1)])
def test_a_closed_pipe_ends_quietly(monkeypatch, code, status):
    monkeypatch.setattr(sys, "stdout", refusing(code))
    assert faults.attempt(lambda: terminal.say("a line")) == status


def test_a_file_name_that_windows_refuses_is_no_closed_pipe(capsys):
    def write():
        raise OSError(errno.EINVAL, "Invalid argument", "what?.pdf")

    assert faults.attempt(write) == 1
    assert "what?.pdf: Invalid argument" in capsys.readouterr().err


def test_escape_codes_are_switched_on(monkeypatch):
    calls = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: calls.append("on"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, io.StringIO())
    monkeypatch.setattr(sys, "platform", "win32")
    terminal.prepare()
    assert calls == ["on"]
