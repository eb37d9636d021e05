"""`build`, and the faults that any command must survive, in real processes where they need one."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path

import pytest
from rulewright.standalone import package_name

OUTPUTS = {"handlers.py", "sheet.md", "sheet.pdf", "schema.json"}
BUILD = ("build", "fair", "--out", "out")

# A job in the background inherits a deaf ear to Ctrl-C.
HEAR_CTRL_C = "import signal as s\ns.signal(s.SIGINT, s.default_int_handler)"

posix_only = pytest.mark.skipif(os.name != "posix", reason="the fault is made with POSIX calls")


def contents(folder="out/fair"):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*")}


def ending(process):
    _, said = process.communicate()
    assert "Traceback" not in said and "Exception ignored" not in said, said
    return process.returncode, said


@pytest.fixture
def earlier(cli, edit):
    """What a build wrote before the pack was changed."""
    assert cli(*BUILD).exit_code == 0
    edit("pays 2 coins", "pays 4 coins")
    return contents()


def test_a_new_build_replaces_the_old_and_keeps_other_files(cli, earlier):
    Path("out/fair/notes.txt").write_text("mine")
    assert cli(*BUILD).exit_code == 0
    assert set(contents()) == OUTPUTS | {"notes.txt"}
    assert b"4 coins" in contents()["sheet.md"] and b"4 coins" not in earlier["sheet.md"]


def test_a_standalone_build_is_a_package_that_works_at_any_depth(cli):
    assert cli("build", "magpie-race", "--standalone", "--out", "mine/rules").exit_code == 0
    program = """
import pickle
from mine.rules.magpie_race import RULES, IllegalAnswer
game = RULES.new_game(["Ann", "Ben"], 1)
game.start()
assert pickle.loads(pickle.dumps(game)).changes() == game.changes()
try:
    game.answer("Ann", "nonsense")
except IllegalAnswer:
    print(RULES.cards["beg"].name)
"""
    done = subprocess.run([sys.executable, "-S", "-E", "-c", program], capture_output=True)
    assert done.stdout.strip() == b"Beg", done.stderr


def test_a_standalone_build_spares_a_package_of_the_users_own(cli):
    assert cli("build", "starter", "--out", "built").exit_code == 0
    Path("built/starter/__init__.py").write_text("mine = 1")
    result = cli("build", "starter", "--standalone", "--out", "built")
    assert result.exit_code == 2 and "has __init__.py" in result.stderr
    assert Path("built/starter/__init__.py").read_text() == "mine = 1"


@pytest.mark.parametrize(
    ("pack", "name"),
    [("my-rules", "my_rules"), ("7-seas", "rules_7_seas"), ("random", "random_rules")],
)
def test_a_package_gets_a_name_that_python_can_import(pack, name):
    assert package_name(pack) == name


def test_a_variant_is_built_under_its_own_name(cli):
    Path("v.yaml").write_text("format: 1\nvariant: free\nextends: fair\nremove: [toll]\n")
    assert cli("build", "fair", "v.yaml", "--out", "out").exit_code == 0
    assert set(contents("out/free")) == set(contents("out/fair")) == OUTPUTS


def test_one_broken_pack_leaves_every_output_as_it_was(cli, earlier):
    Path("v.yaml").write_text("format: 1\nvariant: free\nextends: fair\nremove: [tol]\n")
    assert cli("build", "fair", "v.yaml", "--out", "out").exit_code == 1
    assert contents() == earlier
    assert not Path("out/free").exists()


def test_two_packs_of_one_name_are_refused(cli):
    shutil.copytree("fair", "copy")
    assert cli("build", "fair", "copy").exit_code == 2


@pytest.mark.parametrize("name", ["handlers.py", "sheet.md"])
def test_files_of_the_users_own_are_only_replaced_when_asked(cli, name):
    Path("out/fair").mkdir(parents=True)
    Path("out/fair", name).write_text("from rulewright.runtime import Rules\nRULES = mine()\n")
    mine = contents()
    result = cli(*BUILD)
    assert (result.exit_code, contents()) == (2, mine)
    assert "--force" in result.stderr
    assert cli(*BUILD, "--force").exit_code == 0
    assert set(contents()) == OUTPUTS


def test_builds_at_once_give_the_same_bytes_whatever_the_hash_seed(spawn):
    builds = [
        spawn("build", "andromeda", "--out", out, env={"PYTHONHASHSEED": seed})
        for out, seed in [("shared", "1"), ("shared", "1"), ("alone", "2")]
    ]
    assert [ending(build)[0] for build in builds] == [0, 0, 0]
    assert set(os.listdir("shared/andromeda")) == OUTPUTS
    assert contents("shared/andromeda") == contents("alone/andromeda")


def on_third_file(fault):
    return (
        "import errno, os\nsynced = []\ndef fsync(file):\n    synced.append(file)\n"
        f"    if len(synced) == 3: {fault}\nos.fsync = fsync"
    )


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        ("os._exit(9)", 9, ""),
        ("raise OSError(errno.ENOSPC, 'No space')", 1, "sheet.pdf: The disk is full."),
        ("raise KeyboardInterrupt", 130, "Stopped."),
    ],
    ids=["killed", "full disk", "Ctrl-C"],
)
def test_a_fault_in_mid_write_leaves_the_earlier_output(spawn, earlier, fault, status, message):
    ended, said = ending(spawn(*BUILD, first=on_third_file(fault)))
    assert (ended, contents()) == (status, earlier)
    assert message in said


@posix_only
def test_a_read_only_folder_is_named(spawn):
    # Permissions do not stop root, so root's process writes as someone else.
    unprivileged = (
        "import os, rulewright.cli.commands.build as build, rulewright.runtime\n"
        "write = build.outputs.write_together\n"
        "def as_nobody(files):\n"
        "    os.seteuid(os.geteuid() or 65534)\n"
        "    try: write(files)\n"
        "    finally: os.seteuid(os.getuid())\n"
        "build.outputs.write_together = as_nobody"
    )
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o555)
        status, said = ending(spawn("build", "fair", "--out", folder, first=unprivileged))
        assert (status, os.listdir(folder)) == (1, [])
    assert f"{folder}/fair/handlers.py: Permission denied." in said


def test_a_closed_pipe_ends_quietly(spawn):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn("try", "fair", "toll", stdout=writer)
    os.close(writer)
    assert ending(process) == (141, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_output_to_a_full_disk_is_an_error(spawn):
    with open("/dev/full", "w") as full:
        status, said = ending(spawn("test", "fair", stdout=full))
    assert status == 1
    assert "The disk is full." in said


def test_a_plain_terminal_gets_the_nearest_letters_and_no_escapes(spawn, edit):
    edit("name: Café", 'name: "Café"\n    text: "Work \\e[2J \N{EN DASH} or pay"')
    plain = {"PYTHONIOENCODING": "ascii"}
    shown, _ = spawn("try", "fair", "cafe", "--answers", "work", env=plain).communicate()
    assert "Ann resolves Cafe." in shown and " - or pay" in shown
    assert shown.isascii() and "\x1b" not in shown


@posix_only
def test_watch_runs_again_at_each_save_until_ctrl_c(spawn, edit):
    process = spawn("check", "fair", "--watch", first=HEAR_CTRL_C)

    def next_run():
        return "".join(takewhile(lambda line: "Watching" not in line, process.stderr))

    assert "no errors" in next_run()
    edit("pays 2 coins", "pays 2 cions")
    assert "Found 1 error." in next_run()
    edit("pays 2 cions", "pays 3 coins")
    assert "4 cards, no errors" in next_run()
    Path("more.tmp").write_text("stalls:\n  tip: {name: Tip, effect: gain 1 coin}\n")
    Path("more.tmp").rename("fair/more.yaml")
    assert "5 cards, no errors" in next_run()
    Path("later/deep").mkdir(parents=True)
    Path("later/deep/a.yaml").write_text("stalls:\n  alms: {name: Alms, effect: gain 1 coin}\n")
    Path("later").rename("fair/later")
    assert "6 cards, no errors" in next_run()
    process.send_signal(signal.SIGINT)
    assert ending(process)[0] == 0


def test_watch_follows_the_pictures_and_fonts_of_the_look(spawn):
    names = ["back.png", "fonts/title.ttf", "icons/coin.svg"]
    look = "kinds: {stall: {back: %s}}, fonts: {title: %s}, icons: {coin: %s}"
    Path("fair/look.yaml").write_text(f"print: {{{look % tuple(names)}}}")
    for name in names:
        Path("fair", name).parent.mkdir(exist_ok=True)
        Path("fair", name).write_text("old")
    process = spawn("check", "fair", "--watch", first=HEAR_CTRL_C)
    for name in [None, *names]:
        if name:  # as a file manager does it: the size and the date may both be the old ones
            shutil.copy2(Path("fair", name), "new")
            Path("new").replace(Path("fair", name))
        assert "no errors" in "".join(takewhile(lambda line: "Watch" not in line, process.stderr))
    process.send_signal(signal.SIGINT)
    assert ending(process)[0] == 0
