"""What the server sends, and what it refuses."""

import json
from random import Random

import pytest
from rulewright.table.saving import decode

TWO = {"people": ("Ann", "Ben"), "bots": ()}


def first(options):
    return options[0]


def last(options):
    return options[-1]


def everything_sent(table):
    return [table.post(call).data for call in ("box", "state", "log")]


@pytest.mark.parametrize("seed", range(8))
def test_games_that_differ_only_in_secrets_send_the_same_bytes(client, seed):
    """Ann has the same cards in both. Ben's hand and the rest of the deck are dealt anew."""
    chance = Random(seed)
    position = (
        client("starter", seed=seed, **TWO).match.rules.new_game(TWO["people"], seed).position()
    )
    places = position["places"]
    hidden = places["Ben/hand"] + places["deck"][:-1]
    chance.shuffle(hidden)
    hedge = chance.sample(places["hedge"], len(places["hedge"]))
    redealt = {"Ben/hand": hidden[:2], "deck": hidden[2:] + places["deck"][-1:], "hedge": hedge}
    assert {**places, **redealt} != places
    sent = []
    for laid_out in (places, {**places, **redealt}):
        table = client("starter", seed=seed, position={**position, "places": laid_out}, **TWO)
        covered = everything_sent(table)
        table.move("uncover")
        sent.append([covered, everything_sent(table), table.answer(last)])
    assert sent[0] == sent[1]


@pytest.mark.parametrize(("pack", "seeds"), [("orleans", 3), ("andromeda", 5)])
def test_nothing_that_one_person_answers_in_secret_reaches_the_next(client, pack, seeds):
    sent, saves = set(), set()
    for seed in range(seeds):
        table, chance = client(pack, people=("Ann", "Ben", "Cat"), bots=()), Random(seed)
        if pack == "andromeda":
            table.move("play", card="highrises", part="effect", by="Ann")
        while table.state["seat"] == "Ann" or not in_secret(table):
            if table.state.get("covered"):
                table.move("uncover")
            else:
                table.answer(chance.choice if table.state["question"]["secret"] else last)
        covered = everything_sent(table)
        table.move("uncover")
        sent.add((*covered, *everything_sent(table)))
        saves.add(table.match.game.save())
    assert len(sent) == 1 < len(saves)


def in_secret(table):
    seat = table.state["seat"]
    return any(one.get("secret") for one in table.match.game.view(seat, False)["questions"])


def test_a_covered_table_is_not_sent_and_cannot_be_played_on(client):
    table = client("starter", **TWO)
    assert table.state["covered"] and "players" not in table.state
    assert table.post("log").json == []
    assert table.post("answer", stamp=table.state["stamp"], option="no").status_code == 409


def test_people_with_no_secrets_need_no_cover(client, tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "format: 2\npack: open\nplayers: [2]\nresources: {coin: {}}\n"
        "game: {play: each player may gain 1 coin}\n"
    )
    table = client(tmp_path, **TWO)
    table.answer(first)
    assert table.state["seat"] == "Ben" and table.state["question"]["options"] == ["yes", "no"]


def test_a_stale_or_doubled_click_changes_nothing(client):
    table = client("starter")
    stale = table.state["stamp"]
    table.answer(last)
    saved, option = table.match.game.save(), table.state["question"]["options"][0]
    for call in ("answer", "undo", "finish", "uncover"):
        response = table.post(call, stamp=stale, option=option)
        assert response.status_code == 409 and response.json["state"] == table.state
    assert table.match.game.save() == saved
    table.move("undo")
    assert table.post("answer", stamp=stale, option="no").status_code == 409


def test_every_move_is_saved_before_it_is_shown(client, tmp_path):
    table = client("starter", save=tmp_path / "ours.save")
    for move in (
        lambda: table.answer(last),
        lambda: table.answer(first),
        lambda: table.move("undo"),
    ):
        move()
        assert decode((tmp_path / "ours.save").read_bytes()).game == table.match.game.save()


def test_a_save_that_fails_is_told_and_goes_elsewhere(client, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "file").write_text("")
    table = client("starter", save=tmp_path / "file" / "ours.save")
    assert table.state["troubles"][0].startswith("Cannot save to")
    assert decode((tmp_path / "ours.save").read_bytes()).game == table.match.game.save()


def test_what_has_just_changed_is_marked_and_the_log_says_why(client):
    position = {"places": {"Ann/hand": ["beg"], "deck": ["windfall"]}}
    table = client("starter", position=position)
    table.move("answer", option="beg")
    berries = [player["resources"]["berries"] for player in table.state["players"]]
    assert berries == [{"value": 3, "change": 1}, {"value": 1, "change": -1}]
    assert table.state["players"][0]["places"][0]["gone"] == [{"kind": "card/beg", "change": -1}]
    line = table.post("log").json[-1]
    assert line["text"] == "Ben pays 1 berry to Ann."
    assert table.post("page", page=line["why"]).json["title"] == "Beg"


def test_a_hand_that_is_shown_is_offered_as_cards_but_stays_face_down(client):
    table = client(
        "starter", position={"places": {"Ann/hand": ["pry"], "Ben/hand": ["beg", "swap"]}}
    )
    table.move("answer", option="pry")
    assert [card["kind"] for card in table.state["question"]["cards"]] == ["card/beg", "card/swap"]
    assert table.state["players"][1]["places"][0] == {"kind": "hand/hand", "unseen": 2}


@pytest.mark.parametrize(
    ("call", "body", "status"),
    [
        ("answer", {"option": "nonsense"}, 422),
        ("answer", {"number": "1e5"}, 422),
        ("answer", {"number": "9" * 5000}, 422),
        ("answer", {"option": ["no"]}, 400),
        ("answer", {"stamp": 3}, 400),
        ("play", {"card": "beg", "part": "effect", "by": "Ann"}, 422),
        ("finish", {}, 422),
        ("undo", {}, 422),
        ("page", {"page": -1}, 404),
        ("picture", {}, 400),
        ("cheat", {}, 404),
        ("answer", {"option": "x" * 2_000_000}, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_message_and_changes_nothing(client, call, body, status):
    table = client("starter")
    saved = table.match.game.save()
    response = table.post(call, **{"stamp": table.state["stamp"], **body})
    assert (response.status_code, table.match.game.save()) == (status, saved)
    assert response.json["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"X-Token": "guess"},
        {"X-Token": "secret", "Host": "games.example"},
        {"X-Token": "secret", "Origin": "http://games.example"},
    ],
)
def test_only_its_own_page_is_answered(client, headers):
    http = client("starter").http
    assert http.post("/api/state", json={}, headers=headers).status_code == 403
    assert http.get("/", headers=headers).status_code == 403


def test_a_rule_that_never_ends_is_told_and_can_be_taken_back(client, tmp_path):
    (tmp_path / "pack.yaml").write_text("""
format: 2
pack: loop
players: [2]
resources: {coin: {}}
game:
  play: |
    may gain 1 coin
    the next player chooses a number from 1 to 2
    repeat until their coins is less than 0:
      gain 0 coins
""")
    table = client(tmp_path)
    table.answer(first)
    assert "A bot cannot go on" in table.state["troubles"][0]
    table.move("undo")
    assert table.state["question"] and not table.state["troubles"]


@pytest.mark.parametrize("pack", ["starter", "orleans", "calimala", "andromeda"])
def test_every_rule_opens_and_every_place_has_a_section(client, pack):
    table = client(pack, bots=("Ben", "Cat"))
    box = table.post("box").json
    for number, listed in enumerate(box["index"]):
        assert table.post("page", page=number).json["title"] == listed["title"]
    shown = json.dumps(box["sections"], ensure_ascii=False)
    holding = (key for key, node in table.state["places"].items() if "things" in node)
    assert [key for key in holding if f'"{key}"' not in shown] == []


def test_a_track_that_is_a_circle_is_followed_round(client, tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "format: 2\npack: lap\nplayers: [2]\ntracks: {ring: {to: 3, circular: true}}\n"
        "game: {play: advance 5 on the ring track}\n"
    )
    tracks = client(tmp_path).state["players"][0]["tracks"]
    assert tracks == {"ring track": {"value": 1, "change": 5}}
