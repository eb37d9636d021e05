import re
import subprocess
import sys
from functools import cache

import pytest
from rulewright.compose.files.bundles import flatten
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import RandomBot
from rulewright.table.match import Match
from rulewright.table.routes import Host, create_app
from rulewright.table.saving import SaveFile, Sitting


@cache
def compiled(reference):
    compilation = compile_pack(reference)
    pack = compilation.require()
    return pack, rules_of(pack), flatten(compilation.document)


class Client:
    """Asks as the page does."""

    def __init__(self, reference, people=("Ann",), bots=("Ben",), save=None, seed=1, **table):
        pack, rules, content = compiled(reference)
        game = rules.new_game([*people, *bots], seed, **table)
        if pack.game.play:
            game.start()
        sitting = Sitting(game.save(), dict.fromkeys(bots, "random"), content)
        players = {name: RandomBot(name) for name in bots}
        self.match = Match(pack, rules, game, sitting, players, save and SaveFile(save))
        host = Host()
        host.seat(self.match)
        self.http = create_app(host, "secret").test_client()
        self.state = self.post("state").json

    def post(self, call, /, **body):
        return self.http.post(f"/api/{call}", json=body, headers={"X-Token": "secret"})

    def move(self, call, /, **body):
        response = self.post(call, stamp=self.state["stamp"], **body)
        assert response.status_code == 200, response.json
        self.state = response.json
        return response.data

    def answer(self, choose):
        question = self.state["question"]
        if "options" in question:
            return self.move("answer", option=choose(question["options"]))
        numbers = range(question["lowest"], question["highest"] + 1)
        return self.move("answer", number=str(choose(numbers)))


@pytest.fixture
def client():
    return Client


PLAYING = """async () => {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (words) => all(".choices button").find((one) => words.test(one.textContent));
  while (!(UNTIL)) {
    await new Promise((drawn, stuck) => {
      new MutationObserver(drawn).observe(document.body, { attributeFilter: ["data-stamp"] });
      setTimeout(stuck, 30000, "nothing came of a click");
      (all("#cover:not([hidden]) button")[0] ?? (CHOICE)).click();
    });
  }
}"""


class Served:
    """A real server, and a browser on it."""

    def __init__(self, page, folder):
        self.page, self.folder, self.server = page, folder, None

    def start(self, *arguments, command="serve"):
        call = [sys.executable, "-m", "rulewright", command, *arguments, "--port=0", "--no-browser"]
        self.server = subprocess.Popen(call, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.address = self.server.stdout.readline().strip()
        self.page.goto(self.address)
        if command == "serve":
            self.page.wait_for_selector("body[data-stamp]")

    def stop(self):
        if self.server:
            with self.server:
                self.server.kill()

    def click(self, target):
        """And waits for the table to be drawn again."""
        stamp = self.page.get_attribute("body", "data-stamp")
        target.click()
        self.page.wait_for_selector(f'body:not([data-stamp="{stamp}"])')

    def press(self, name):
        self.click(self.page.get_by_role("button", name=name, exact=isinstance(name, str)).last)

    def uncover(self):
        self.press(re.compile("^Show "))

    def play_on(self, choice, until):
        """Clicks within the page, which is many times quicker. Both are JavaScript."""
        self.page.evaluate(PLAYING.replace("CHOICE", choice).replace("UNTIL", until))


@pytest.fixture
def served(page, tmp_path):
    served = Served(page, tmp_path)
    yield served
    served.stop()
