import pytest
from rulewright.editor.server.routes import create_app
from rulewright.editor.state.opening import opening_for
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
