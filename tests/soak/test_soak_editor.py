"""Random edits in the editor's forms: none may crash it, or differ from a fresh compilation."""

import os
import shutil
from random import Random

import pytest
from rulewright.editor.server.routes import create_app
from rulewright.editor.state.opening import opening_for
from rulewright.editor.state.workspace import Workspace
from rulewright.pipeline import compile_pack
from rulewright.shipped import CONTENT

EDITS = 150 if os.environ.get("RULEWRIGHT_THOROUGH") else 3
TYPED = {
    "effect": ["gain 1 berry", "go first\ngo first", "gain 1 zork", "do nothing"],
    "formula": [1, "you", "2 plus", "the number of players"],
    "amount": [0, 1, 7, "x"],
    "number": [1, 9, "x"],
    "flag": [True, False],
    "words": [["one", "two"]],
    "field": ["number", ["A", "B"], {"is": "text", "label": "Label"}],
    "colour": ["navy", "nav"],
    "icon": ["star", {"icon": "star", "colour": "red"}],
    "parts": [[]],
}


def some_value(control, random):
    choices = [one[0] if isinstance(one, list) else one for one in control.get("choices", [])]
    if control["kind"] in ("list", "ticks", "fonts"):
        return random.sample(choices, min(len(choices), 2))
    return random.choice([None, *(TYPED.get(control["kind"]) or choices or ["Zork", "a\nb"])])


def some_call(item, controls, random):
    control = random.choice(controls)
    if random.random() < 0.1:
        return random.choice(["remove", "rename", "revert"]), {"name": "blip"}
    if control["kind"] != "members":
        return "set", {
            "path": control["path"],
            "was": control["value"],
            "value": some_value(control, random),
        }
    member = {"under": control["path"], "name": random.choice(["4", "blip"])}
    row = random.choice([*control["names"], ""])
    return (
        (random.choice(["remove", "rename"]), member | {"row": row}) if row else ("add-row", member)
    )


@pytest.mark.parametrize("pack", ["starter", "andromeda"])
@pytest.mark.parametrize("is_own", [True, False])
def test_random_edits(tmp_path, monkeypatch, pack, is_own):
    monkeypatch.chdir(tmp_path)
    if is_own:
        shutil.copytree(CONTENT / pack, tmp_path / "own", ignore=shutil.ignore_patterns("variants"))
    workspace, random = Workspace(opening_for("own" if is_own else pack, tmp_path)), Random(pack)
    http = create_app(workspace, "token").test_client()

    def ask(call, /, **body):
        response = http.post(
            f"/api/{call}?token=token", json={"revision": workspace.revision, **body}
        )
        assert response.status_code in (200, 422), (call, body, response.json)
        return response.json

    for _ in range(EDITS):
        group = random.choice(
            [one for one in ask("overview")["overview"]["groups"] if one["items"]]
        )
        item = [group["section"], random.choice(group["items"])["id"]]
        call, body = some_call(item, ask("entry", item=item)["entry"]["controls"], random)
        ask(call, item=item, **body)
        ask("changes")
        quick = workspace.snapshot.compilation
        whole = compile_pack(workspace.opening.main, workspace.drafts.overlay)
        assert quick.diagnostics == whole.diagnostics, (item, call, body)
        assert quick.pack == whole.pack, (item, call, body)
        while workspace.snapshot.compilation.pack is None and random.random() < 0.9:
            ask("undo")
