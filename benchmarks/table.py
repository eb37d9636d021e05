"""An answer at the table, early and late in Orléans; and what unread changes cost random play."""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from rulewright.compose.files.bundles import flatten
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import RandomBot
from rulewright.table.match import Match
from rulewright.table.routes import Host, create_app
from rulewright.table.saving import SaveFile, Sitting

GAMES = 10
PLAYERS = ["Ann", "Ben", "Cat", "Dan"]


def answers(pack, rules, content, seed, folder):
    """Each one's round, and its time with the bots' moves, the save and the reply."""
    game, chance = rules.new_game(PLAYERS, seed), Random(seed)
    game.start()
    bots = {name: RandomBot(f"{seed}{name}") for name in PLAYERS[1:]}
    sitting = Sitting(game.save(), dict.fromkeys(bots, "random"), content)
    host = Host()
    host.seat(Match(pack, rules, game, sitting, bots, SaveFile(Path(folder, f"{seed}.save"))))
    http = create_app(host, "token").test_client()
    state = http.post("/api/state?token=token").json
    while question := state["question"]:
        if "options" in question:
            answer = {"option": chance.choice(question["options"])}
        else:
            answer = {"number": str(question["highest"])}
        round = next(one["value"] for one in state["markers"] if one["name"] == "round")
        start = time.process_time()
        reply = http.post("/api/answer?token=token", json={"stamp": state["stamp"], **answer})
        yield round, time.process_time() - start
        state = reply.json


def random_play(rules, is_read):
    start = time.process_time()
    for seed in range(GAMES):
        game, chance = rules.new_game(PLAYERS, seed), Random(seed)
        if is_read:
            game.changes()
        game.start()
        while game.questions:
            game.answer(game.questions[0].player, chance.choice(game.questions[0].options))
    return time.process_time() - start


def share_of_the_check(rules):
    """Unread, all that recording costs is one test in each move of a piece, which is timed here."""
    table, moves = rules.new_game(PLAYERS, 0)._table, 0

    def count(frame, event, _):
        nonlocal moves
        moves += event == "call" and frame.f_code.co_name == "relocate"

    sys.setprofile(count)
    random_play(rules, False)
    sys.setprofile(None)
    start = time.process_time()
    for _ in range(1_000_000):
        if table.on_move:
            break
    return (time.process_time() - start) / 1_000_000 * moves / random_play(rules, False)


def main():
    compilation = compile_pack("orleans")
    pack, content = compilation.require(), flatten(compilation.document)
    rules = rules_of(pack)
    with tempfile.TemporaryDirectory() as folder:
        times = [
            one for seed in range(GAMES) for one in answers(pack, rules, content, seed, folder)
        ]
    early, late = (statistics.median(t for round, t in times if round == n) for n in (1, 18))
    print(f"An answer in round 1: {early * 1000:.1f} ms. In round 18: {late / early:.2f}x that.")
    print(f"Unread changes: {share_of_the_check(rules):.2%} of random play.")
    ratio = statistics.median(
        random_play(rules, True) / random_play(rules, False) for _ in range(3)
    )
    print(f"Recorded for all five readers: {ratio:.1f}x the time of random play.")
    print(f"Four players; medians over {GAMES} games, in CPU time.")


if __name__ == "__main__":
    main()
