"""Nothing is lost, and nobody else gets in."""

import json
import mimetypes
import os
import socket

import pytest
from click.testing import CliRunner
from rulewright import limits
from rulewright.cli import group
from rulewright.editor.state import drafts

TOLL, FEAST = ["events", "toll"], ["events", "feast"]


def rewrite(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"X-Token": "secret"}, 200),
        ({"X-Token": "secret", "Origin": "http://localhost"}, 200),
        ({}, 403),
        ({"X-Token": "sécret"}, 403),
        ({"X-Token": "secret", "Host": "other.example"}, 403),
        ({"X-Token": "secret", "Host": "localhost.example:9000"}, 403),
        ({"X-Token": "secret", "Host": "127.0.0.1.example"}, 403),
        ({"X-Token": "secret", "Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"X-Token": "secret", "Host": "[::1]:9000"}, 200),
        ({"X-Token": "secret", "Host": "127.0.0.2:9000"}, 200),
        ({"Host": "localhost:9000"}, 403),
        ({"X-Token": "secret", "Origin": "http://localhost:1"}, 403),
        ({"X-Token": "secret", "Origin": "null"}, 403),
    ],
)
def test_host_origin_and_token_are_checked(edit, headers, status):
    http = edit().http  # calls the app directly, with no network
    environment = {"SERVER_PORT": "80"}
    assert (
        http.post("/api/save", headers=headers, environ_overrides=environment).status_code == status
    )
    with http.get("/", headers=headers, environ_overrides=environment) as page:
        assert page.status_code == status


def test_the_page_may_run_only_its_own_scripts(edit):
    with edit().http.get("/?token=secret") as page:
        assert "script-src 'self';" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("file", "media_type"),
    [
        ("static/main.js", "text/javascript"),
        ("shared/base.css", "text/css"),
        ("shared/icon.svg", "image/svg+xml"),
    ],
)
def test_the_systems_own_list_of_file_types_is_overruled(edit, file, media_type):
    mimetypes.add_type("text/plain", os.path.splitext(file)[1])
    with edit().http.get(f"/{file}") as response:
        assert response.mimetype == media_type


def test_a_request_past_the_limit_is_refused(edit):
    editor = edit()
    note = "n" * limits.MAX_REQUEST_BYTES
    response = editor.post("set", item=TOLL, path=["flavour"], value=note)
    assert response.status_code == 413
    assert response.json["error"] == "This is larger than the limit of 1 MB for one request."
    assert not editor("status")["status"]["unsaved"]


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        "[" * 100_000,
        '{"item": ["events"], "path": ["name"]}',
        '{"item": ["events", "toll"], "path": [1]}',
        '{"item": ["events", "toll"], "path": ["count"], "value": 1e400}',
        '{"item": ["events", "toll"], "path": ["examples"], "value": "../x.png"}',
        '{"item": ["kinds", "event"], "path": ["name"], "value": "x"}',
    ],
    ids=range(8),
)
def test_a_misshapen_request_is_refused_and_changes_nothing(edit, body):
    editor = edit()
    response = editor.http.post("/api/set?token=secret", data=body)
    assert response.status_code in (400, 422)
    assert not editor("status")["status"]["unsaved"]


def test_unsaved_broken_text_outlives_the_server(edit):
    edit().set(TOLL, "effect", to="choose:\n - [ {")
    again = edit()
    assert again.value(TOLL, "effect") == "choose:\n - [ {"
    assert again("status")["status"]["unsaved"]


@pytest.mark.parametrize("copy", ["{", "[1]", json.dumps({"../other.yaml": ["a: 1", ""]})])
def test_a_damaged_or_foreign_copy_of_unsaved_text_is_ignored(edit, fair, copy):
    (fair / ".pack.yaml.unsaved").write_text(copy, encoding="utf-8")
    assert edit()("save")["status"]["errors"] == 0
    assert not (fair.parent / "other.yaml").exists()


def test_a_second_tab_cannot_overwrite_what_it_has_not_seen(edit):
    editor = edit()
    seen = editor("status")["status"]["revision"]
    editor.set(TOLL, "name", to="Duty")
    late = editor.post("set", item=TOLL, path=["name"], value="Levy", was="Toll")
    assert (late.status_code, late.json["theirs"]) == (409, "Duty")
    for call in ("remove", "undo"):
        assert editor.post(call, item=TOLL, revision=seen).status_code == 409
    assert editor.value(TOLL, "name") == "Duty"


def test_an_unrelated_file_in_the_folder_is_no_conflict(edit, fair):
    editor = edit()
    (fair / "cards.pdf").write_bytes(b"")
    os.utime(fair, (1, 1))
    assert editor.post("remove", item=TOLL).status_code == 200


def test_a_change_on_the_disk_is_taken_in_and_undo_does_not_sweep_it_away(edit, fair):
    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    editor("save")
    rewrite(fair / "events.yaml", "Feast", "Banquet")
    assert editor.value(FEAST, "name") == "Banquet"
    assert editor.post("undo").status_code == 422
    assert editor.value(FEAST, "name") == "Banquet"


def test_changes_here_and_on_the_disk_are_combined_only_when_asked(edit, fair):
    editor, path = edit(), fair / "events.yaml"
    editor.set(TOLL, "name", to="Duty")
    editor.set(TOLL, "count", to=2)
    rewrite(path, "name: Toll", "name: Levy")
    rewrite(path, "name: Feast", "name: Banquet  # grander")
    theirs = path.read_text(encoding="utf-8")
    assert editor.post("save").status_code == 409
    assert path.read_text(encoding="utf-8") == theirs
    assert editor("conflict")["clashes"] == [
        {"path": ["events", "toll", "name"], "mine": "Duty", "theirs": "Levy"}
    ]
    editor("settle", merge=True)
    editor("save")
    both = theirs.replace("Levy", "Duty").replace("2 coins\n", "2 coins\n    count: 2\n")
    assert path.read_text(encoding="utf-8") == both


def test_dropped_changes_come_back_with_undo(edit, fair):
    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    rewrite(fair / "events.yaml", "Toll", "Tribute")
    assert editor("conflict")["clashes"]
    editor("settle", merge=False)
    assert editor.value(TOLL, "name") == "Tribute"
    editor("undo")
    assert editor.value(TOLL, "name") == "Duty"


def test_a_full_disk_loses_nothing(edit, monkeypatch):
    def full(files):
        raise OSError(28, "No space left on device", "events.yaml")

    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    monkeypatch.setattr(drafts, "write_together", full)
    assert editor.post("save").json["error"].startswith("events.yaml: No space left")
    assert edit().value(TOLL, "name") == "Duty"


def test_a_file_that_cannot_be_read_is_reported_until_it_is_mended(edit, fair):
    (fair / "more.yaml").write_bytes(b"\x01")
    editor = edit()
    overview = editor("overview")["overview"]
    assert overview["groups"] == []
    assert overview["problems"][0]["where"].endswith("more.yaml, line 1")
    (fair / "more.yaml").unlink()
    assert editor.value(TOLL, "name") == "Toll"


def test_the_command_explains_a_missing_pack_and_a_busy_port(fair):
    missing = CliRunner().invoke(group, ["edit", "fiar", "--no-browser"])
    assert (missing.exit_code, 'did you mean "fair"' in missing.stderr) == (2, True)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        refused = CliRunner().invoke(group, ["edit", "fair", "--no-browser", "--port", port])
    assert (refused.exit_code, f"Port {port} cannot be used" in refused.stderr) == (1, True)
