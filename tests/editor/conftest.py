import base64
import io
import json
import re
import subprocess
import sys

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect
from rulewright.editor.server.routes import create_app
from rulewright.editor.state.opening import new_opening, opening_for
from rulewright.editor.state.workspace import Workspace

PACK = """\
format: 1
pack: fair
players: [2, 3]
resources: {coin: {start: 5}}
values:
  fee: 2  # for now
kinds:
  event:
    fields: {pile: [A, B], effect: effect}
tables:
  towns:
    row: town
    fields: {size: number}
    rows:
      Ash: {size: 1}
      Elm: {size: 2}
phrases:
  rest for {count}: gain count coins
"""
EVENTS = """\
# What happens at the fair.
basis: rulebook

events:
  toll:
    name: Toll  # as printed
    pile: A
    effect: each player loses 2 coins

  feast:
    name: Feast
    pile: B
    effect: |
      may pay 1 coin to:
        rest for fee
"""


class Client:
    """Asks as the page does."""

    def __init__(self, reference, folder):
        self.workspace = Workspace(opening_for(reference, folder))
        self.http = create_app(self.workspace, "secret").test_client()

    def post(self, call, /, **body):
        body = {"revision": self.workspace.revision} | body
        return self.http.post(f"/api/{call}", json=body, headers={"X-Token": "secret"})

    def __call__(self, call, /, **body):
        response = self.post(call, **body)
        assert response.status_code == 200, response.json
        return response.json

    def value(self, item, *path):
        controls = self("entry", item=item)["entry"]["controls"]
        return next(control["value"] for control in controls if control["path"] == list(path))

    def set(self, item, *path, to):
        return self("set", item=item, path=path, value=to, was=self.value(item, *path))["entry"]

    def add(self, section, name, start=0):
        answer = self("add", section=section, name=name, start=start)
        assert answer["status"]["errors"] == 0, self("overview")["overview"]["problems"]
        return answer["item"]

    def control(self, item, *path):
        controls = self("entry", item=item)["entry"]["controls"]
        return next(control for control in controls if control["path"] == list(path))

    def written(self):
        assert self("save")["status"]["errors"] == 0, self("overview")["overview"]["problems"]
        return yaml.safe_load(self.workspace.opening.main.read_text(encoding="utf-8"))

    def upload(self, name, data, call="upload", **about):
        query = {"token": "secret", "about": json.dumps({"file": name, **about})}
        return self.http.post(f"/api/{call}", data=data, query_string=query)


@pytest.fixture
def fair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "fair"
    folder.mkdir()
    (folder / "pack.yaml").write_bytes(PACK.encode())
    (folder / "events.yaml").write_bytes(EVENTS.encode())
    return folder


@pytest.fixture
def edit(fair):
    return lambda reference="fair": Client(reference, fair.parent)


@pytest.fixture
def empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_opening(tmp_path / "orchard")
    return Client("orchard", tmp_path)


@pytest.fixture
def orchard(empty):
    empty.add("resources", "Coins")
    empty.add("pieces", "apple")
    empty.add("kinds", "card")
    empty("add-row", item=["kinds", "card"], under=["fields"], name="Cost")
    empty.add("cards", "Pie")
    empty.set(["cards", "pie"], "cost", to=2)
    empty.set(
        ["cards", "pie"],
        "effect",
        to="You may pay 1 apple to gain coins equal to the cost of this card.",
    )
    return empty


@pytest.fixture
def png():
    def drawn(colour="red"):
        file = io.BytesIO()
        Image.new("RGB", (8, 8), colour).save(file, "PNG")
        return file.getvalue()

    return drawn


HEADING = "format: 1\nvariant: mine\nextends: fair\n"


@pytest.fixture
def variant(edit, tmp_path):
    """The editor on a variant. `saved()` gives what the variant says below its heading."""
    path = tmp_path / "mine.yaml"
    path.write_text(HEADING, encoding="utf-8")
    editor = edit("mine.yaml")

    def saved():
        assert editor("save")["status"]["errors"] == 0
        return path.read_text(encoding="utf-8").removeprefix(HEADING)

    editor.saved = saved
    return editor


DRAGGED = """([name, data]) => {
  const dragged = new DataTransfer();
  dragged.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  return dragged;
}"""


class Editor:
    def __init__(self, page, folder):
        self.page, self.folder, self.server = page, folder, None

    def start(self, pack, *options, port=0):
        command = [sys.executable, "-m", "rulewright", "edit", pack, *options, "--no-browser"]
        self.server = subprocess.Popen(
            [*command, "--port", str(port)], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        self.address = self.server.stdout.readline().strip()
        self.page.goto(self.address)
        expect(self.page.locator("#entry-name")).to_be_visible()

    def elsewhere(self):
        """The same editor in another browser."""
        other = Editor(self.page.context.browser.new_page(), self.folder)
        other.page.goto(self.address)
        return other

    def stop(self):
        if self.server:
            with self.server:
                self.server.kill()

    def open(self, words, name):
        self.page.keyboard.press("Control+k")
        self.page.keyboard.insert_text(words)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#entry-name")).to_be_focused()
        expect(self.page.locator("#entry-name")).to_have_text(name)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def add(self, what, name, start=None):
        self.press(f"Add {what}")
        self.page.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
        if start:
            self.field(start).check()
        self.press("Add")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def drop(self, name, data):
        dragged = self.page.evaluate_handle(DRAGGED, [name, base64.b64encode(data).decode()])
        self.page.dispatch_event("main", "drop", {"dataTransfer": dragged})

    def expect_card(self, words):
        card = self.page.locator("#preview:not(.stale) img")
        expect(card).to_have_attribute("alt", re.compile(re.escape(words)))
        return card

    def save(self):
        self.press("Save")
        expect(self.page.locator("#save-state")).to_have_text("Saved")


@pytest.fixture
def editor(page, tmp_path):
    editor = Editor(page, tmp_path)
    yield editor
    editor.stop()
