import json
import os
import re
import signal
from pathlib import Path

import pytest
from rulewright.cli.playing import columns
from rulewright.cli.questions import news
from rulewright.table import saving

TWO_PEOPLE = ("play", "fair", "--players", "Zoé,Max", "--seed", "1")
AGAINST_A_BOT = ("play", "fair", "--bots", "random", "--seed", "1")
# Both work, then Zoé outbids Max; an empty line follows the hand-over after a sealed bid.
FIRST_DAY = ["work", "work", "3", "", "1"]


@pytest.fixture(autouse=True)
def shared_cache(tmp_path_factory, monkeypatch):
    """Learners train once for all these tests, and never into the user's own cache."""
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path_factory.getbasetemp() / "play-cache"))


def answers_in(file="fair.save"):
    game = json.loads(json.loads(Path(file).read_text(encoding="utf-8"))["game"])
    return [move[1:] for move in game["moves"] if move[0] == "answer"]


def test_people_play_to_the_end(cli):
    result = cli(*TWO_PEOPLE, typed=FIRST_DAY * 2)
    assert result.exit_code == 0
    assert result.stdout.endswith("The game is over. Zoé wins.\n")
    assert result.stdout.count("Hand over to") == 2


def test_a_sealed_bid_is_not_shown_to_the_next_person(cli):
    def what_max_sees(bid):
        shown = cli(*TWO_PEOPLE, typed=["work", "work", bid, "", "log", "look Zoé"]).stdout
        return shown.partition("Hand over to Max")[2]

    assert "Max: " in what_max_sees("3")
    assert what_max_sees("3") == what_max_sees("7")


def test_bots_alone_leave_no_file(cli):
    result = cli("play", "fair", "--players", "3", "--bots", "random,random,learner")
    assert "The game is over." in result.stdout
    assert os.listdir() == ["fair"]


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ([], "Ann and Ben (bot)"),
        (["--players", "3"], "Ann, Ben (bot) and Cat (bot)"),
        (["--players", "3", "--bots", "1"], "Ann, Ben and Cat (bot)"),
        (["--players", "ann", "--bots", "2"], "ann, Ben (bot) and Cat (bot)"),
        (["--players", "Ben"], "Ben and Ann (bot)"),
        (["--players", "3", "--bots", "random"], "Ann, Ben (bot) and Cat (bot)"),
        (["--players", "A,B", "--bots", "random"], "A, B and Ann (bot)"),
        (["--bots", "0"], "Ann and Ben"),
    ],
)
def test_seating(cli, options, seats):
    assert cli("play", "fair", *options).stdout.startswith(f"Fête: {seats}\n")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--players", "5"], "for 2 or 3 players, not 5"),
        (["--players", "A,B,C", "--bots", "1"], "for 2 or 3 players, not 4"),
        (["--players", "2", "--bots", "3"], "too few for 3 bots"),
        (["--players", "A,A"], "the same name"),
        (["--bots", "clever"], "learner or random"),
        (["--modules", "flood"], "needs rain"),
        (["--save", "fair/pack.yaml"], "is there already"),
    ],
)
def test_an_impossible_table_says_what_is_allowed(cli, options, message):
    result = cli("play", "fair", *options)
    assert result.exit_code == 2
    assert message in result.stderr


def test_help_and_mistakes_answer_nothing(cli):
    result = cli(
        *TWO_PEOPLE, typed=["help", "help auctio", "help zzz", "look", "9", "undo", "quit"]
    )
    for text in ["take back", "Auction\nEach player", "No card or rule", "Zoé, Max", "from 1 to 2"]:
        assert text in result.stdout
    assert answers_in() == []


def test_undo_goes_back_past_the_bots(cli):
    cli(*AGAINST_A_BOT, typed=["work", "undo"])
    assert answers_in() == []


def test_undo_at_the_hand_over(cli):
    cli(*TWO_PEOPLE, typed=["work", "work", "3", "undo", "4"])
    assert answers_in()[2:] == [["Zoé", 4]]


def test_a_resumed_game_keeps_its_rules_when_the_pack_has_changed(cli, edit):
    stopped = cli(*TWO_PEOPLE, typed=FIRST_DAY[:3])
    assert stopped.exit_code == 0
    assert "rulewright play --resume fair.save" in stopped.stderr
    edit("gain 2 points", "lose 2 points")
    result = cli("play", "fair", "--resume", "fair.save", typed=["1", *FIRST_DAY])
    assert "fair has changed since" in result.stderr
    assert result.stdout.endswith("Zoé wins.\n")


def test_a_save_never_replaces_another_file_unasked(cli):
    for name in ("fair.save", "mine.save"):
        Path(name).write_text("mine")
    cli(*TWO_PEOPLE, typed=["work", "save mine", "no"])
    assert Path("fair.save").read_text() == Path("mine.save").read_text() == "mine"
    assert len(answers_in("fair-2.save")) == 1
    cli("play", "--resume", "fair-2.save", typed=["save mine", "yes", "work"])
    assert (len(answers_in("mine.save")), len(answers_in("fair-2.save"))) == (1, 2)


def test_two_sittings_of_one_save_keep_both(home):
    first, second = saving.SaveFile(Path("a.save")), saving.SaveFile(Path("a.save"))
    first.write(saving.Sitting("begun", {}, ""))
    second.read()
    first.write(saving.Sitting("one way", {}, ""))
    second.write(saving.Sitting("another way", {}, ""))
    assert (first.read().game, second.read().game) == ("one way", "another way")


def test_a_folder_that_cannot_be_written_loses_nothing(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    result = cli(*TWO_PEOPLE, "--save", "fair/pack.yaml/a.save", typed=["work"])
    assert "Cannot save" in result.stderr
    assert len(answers_in(tmp_path / "a.save")) == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n}", "", "damaged"),
        ('"format": 1', '"format": 2', "newer rulewright"),
        ('"content"', '"other"', "not saved by"),
        ("gain 2 points", "gain 2 pints", "the rules inside it are damaged"),
        ("gain 2 points", "gain 3 points", "other rules"),
        ('\\"work-a-shift', '\\"buy-a-round', "do not lead to the position"),
        ('[\\"start\\"]', '[\\"play\\",1,2,3]', "move 1 of this save"),
        ('"bots": {}', '"bots": {"Max": []}', "list of bots"),
    ],
)
def test_a_damaged_save_is_refused_and_left_alone(cli, old, new, message):
    cli(*TWO_PEOPLE, typed=["work"])
    file = Path("fair.save")
    damaged = file.read_text().replace(old, new)
    file.write_text(damaged)
    result = cli("play", "--resume", "fair.save", typed=["work"])
    assert (result.exit_code, file.read_text()) == (1, damaged)
    assert message in result.stderr


def test_a_game_goes_on_from_before_a_move_that_is_no_longer_legal(cli):
    cli(*TWO_PEOPLE, typed=FIRST_DAY[:3])
    file = Path("fair.save")
    stale = file.read_text().replace('\\"Max\\",\\"work', '\\"Max\\",\\"rest')
    file.write_text(stale)
    result = cli("play", "--resume", "fair.save", typed=["work"])
    assert (result.exit_code, file.read_text()) == (0, stale)
    assert "move 3 of this save ('Max' answers 'rest-a-shift') cannot be made" in result.stderr
    assert "goes on from move 2" in result.stderr
    assert answers_in("fair-2.save") == [["Zoé", "work-a-shift"], ["Max", "work-a-shift"]]


def test_a_save_of_another_game_is_refused(cli):
    cli(*TWO_PEOPLE)
    result = cli("play", "andromeda", "--resume", "fair.save")
    assert result.exit_code == 1
    assert "a game of fair, not of andromeda" in result.stderr


def test_an_oversized_save_is_refused(cli, monkeypatch):
    cli(*TWO_PEOPLE)
    monkeypatch.setattr(saving, "LARGEST_FILE", Path("fair.save").stat().st_size - 1)
    assert "larger than the limit" in cli("play", "--resume", "fair.save").stderr


@pytest.mark.skipif(os.name != "posix", reason="signals are POSIX")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_ctrl_c_or_a_kill_loses_nothing(spawn, name, status):
    hearing = "import signal as s\ns.signal(s.SIGINT, s.default_int_handler)"
    process = spawn(*TWO_PEOPLE, first=hearing)
    print("work", file=process.stdin, flush=True)
    menus = (line for line in process.stdout if "2  Buy a round" in line)
    assert next(menus) and next(menus)
    process.send_signal(getattr(signal, name))
    assert process.wait() == status
    assert "Traceback" not in process.stderr.read()
    assert len(answers_in()) == 1


def test_news_includes_what_was_secret_until_now():
    assert news(["a", "theirs", "mine", "a"], ["a", "mine"]) == ["theirs", "a"]


def test_bots_that_never_finish_are_stopped(cli, edit, monkeypatch):
    monkeypatch.setattr("rulewright.runtime.game.MOVES_IN_A_GAME", 500)
    edit("repeat 2 times:", "repeat until the day is 0 minus 1:")
    result = cli("play", "fair", "--players", "2", "--bots", "2")
    assert result.exit_code == 1
    assert "passed 500 moves" in result.stderr


def test_the_table_is_one_screen_and_shows_no_secret(cli):
    result = cli("play", "starter", "--players", "3", "--seed", "1", typed=["look Ben"])
    table, look = result.stdout.split("-" * 79)[1], result.stdout.partition("> look Ben")[2]
    assert "your hand:" in table and len(table.splitlines()) < 25
    assert re.search(r"Ben's hand: +\d face down", look)


def test_figures_fold_into_blocks_that_fit():
    rows = {f"figure {n}": [str(n), "."] for n in range(1, 12)}
    lines = columns.grid(["Ann", "Benedicta"], rows, width=50)
    assert lines[0] == "         Ann Benedi             Ann Benedi"
    assert lines[1] == "figure 1   1      .   figure 7    7      ."
    assert lines[6:] == ["figure 6   6      ."]


def test_a_lone_person_is_spared_questions_with_one_option_and_undo_passes_them(cli, edit):
    edit("coin: {start: 5}", "coin: {start: 2}")
    result = cli(*AGAINST_A_BOT, typed=["round", "undo"])  # no coin is left to bid
    assert "from 0 to 0" not in result.stdout and "Ann bids 0 coins." in result.stdout
    assert answers_in() == []
