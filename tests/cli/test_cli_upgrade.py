"""`upgrade`, with a checker that has old readings of these tests' own making."""

import json
import re
from pathlib import Path

import pytest
import rulewright
from rulewright.check import check
from rulewright.compose import bundle
from rulewright.diagnostics import Diagnostic
from rulewright.pipeline import compile_pack
from rulewright.source.nodes import Scalar, Sequence

PACK = """\
# Our game.
format: 1  # since spring
pack: mine
players: [2]
modules: {omens: {}}
resources: {coin: {start: 4}, gem: {}}
kinds: {card: {}, omen: {}}
omens:
  frost: {name: Frost, module: omens, effect: lose 1 coin}
"""
CARDS = """\
cards:
  gift:  # the best
    name: Gift
    effect: gain 1 coin, then gain 1 coin  # twice
    examples:
      - {do: gain 1 coin, expect: {Ann: {coins: 5}}}  # from 4
"""
VARIANT = """\
format: 1
variant: ours
extends: mine
change:
  gift: {effect: gain 2 gems}
add:
  omens:
    # Always there.
    thaw:
      name: Thaw
      effect: gain 1 gem
"""


@pytest.fixture(autouse=True)
def files(home):
    Path("mine").mkdir()
    for name, text in {"mine/pack": PACK, "mine/cards": CARDS, "ours": VARIANT}.items():
        Path(f"{name}.yaml").write_text(text)


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def scalars(node):
    if isinstance(node, Scalar):
        return [node]
    inner = node.items if isinstance(node, Sequence) else node.entries.values()
    return [scalar for child in inner for scalar in scalars(child)]


@pytest.fixture
def warn(monkeypatch):
    """Format 1 warns of the first match in each text. In format 2 a `mistake` is an error."""

    def install(pattern, replacement, code="old-reading"):
        def checker(document):
            pack, found = check(document)
            for scalar in scalars(document.root):
                is_old = document.format_at(scalar.span) == 1
                if (match := re.search(pattern, scalar.text)) and (is_old or code == "mistake"):
                    span = scalar.span_at(match.start(), len(match[0]))
                    severity = "warning" if is_old else "error"
                    found.append(Diagnostic(code, "so", span, "", severity, (), replacement))
            return pack, found

        monkeypatch.setattr("rulewright.check.check", checker)

    return install


def test_a_variant_and_its_pack_are_spelt_out_and_keep_their_comments(cli, warn):
    warn("1 coin", "(1) coin")
    assert cli("upgrade", "ours.yaml").exit_code == 0
    expected = {
        "mine/pack": PACK.replace("format: 1", "format: 2").replace("1 coin", "(1) coin"),
        "mine/cards": CARDS.replace("1 coin", "(1) coin"),  # though the variant hides it
        "ours": VARIANT.replace("format: 1", "format: 2") + "      module: none\n",
    }
    assert {name: Path(f"{name}.yaml").read_text() for name in expected} == expected
    upgraded, again = on_disk(), cli("upgrade", "ours.yaml")
    assert (on_disk(), again.stderr) == (upgraded, "ours is in format 2 already.\n")


def test_check_only_reports(cli):
    before, result = on_disk(), cli("upgrade", "ours.yaml", "--check")
    assert (result.exit_code, on_disk()) == (0, before)
    assert "+      module: none\n" in result.stdout
    report = json.loads(cli("upgrade", "ours.yaml", "--check", "--json").stdout)
    assert report == {"files": [str(Path("mine/pack.yaml")), "ours.yaml"], "written": False}


@pytest.mark.parametrize(
    ("extends", "pinned"),
    [
        ("starter", "starter@1"),
        ("'starter'  # the small one", "'starter@1'  # the small one"),
        ("[starter, magpie-race]", "[starter@1, magpie-race@1]"),
        ("\n  - starter@1\n  - magpie-race", "\n  - starter@1\n  - magpie-race@1"),
        ("starter@2", "starter@2"),
    ],
)
def test_a_shipped_name_is_pinned(cli, extends, pinned):
    Path("v.yaml").write_text(f"format: 1\nvariant: v\nextends: {extends}\n")
    cli("upgrade", "v.yaml")
    assert Path("v.yaml").read_text() == f"format: 2\nvariant: v\nextends: {pinned}\n"


def test_a_figure_keeps_its_former_name(cli):
    Path("v.yaml").write_text("format: 1\nvariant: v\nextends: mine\nadd: {resources: {wolf: {}}}")
    game = rulewright.load("v.yaml").new_game(["Ann", "Ben"], given={"Ann": {"wolfs": 2}})
    cli("upgrade", "v.yaml")
    assert rulewright.load("v.yaml").restore(game.save()).figures("Ann") == game.figures("Ann")


def test_a_folder_with_a_shipped_name_is_not_pinned(cli):
    Path("mine").rename("starter")
    Path("v.yaml").write_text("format: 1\nvariant: v\nextends: starter\n")
    cli("upgrade", "v.yaml")
    assert Path("v.yaml").read_text() == "format: 2\nvariant: v\nextends: starter\n"


@pytest.mark.parametrize("reference", ["starter", "starter@1", "mild-plague@1"])
def test_what_is_shipped_is_refused(cli, reference):
    result = cli("upgrade", reference)
    assert (result.exit_code, "is never changed" in result.stderr) == (2, True)


def test_a_bundle_is_upgraded_within(cli, warn):
    Path("mine/cards.yaml").write_text(f"format: 2\n{CARDS}")
    Path("top.yaml").write_text("format: 1\nvariant: top\nextends: ours.yaml\n")
    Path("one.yaml").write_text(bundle(compile_pack("top.yaml").document))
    warn("lose 1 coin", "lose (1) coin")
    assert cli("upgrade", "one.yaml").exit_code == 0
    text = Path("one.yaml").read_text()
    assert (text.count("format: 2"), "(1) coin" in text, "module: none" in text) == (4, True, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_file_keeps_its_line_ends_and_encoding(cli, encoding):
    text = f"# Zo\u00e9\u00a0!\n{PACK}".replace("\n", "\r\n")
    Path("mine/pack.yaml").write_bytes(text.encode(encoding))
    cli("upgrade", "mine")
    expected = text.replace("format: 1", "format: 2").encode(encoding)
    assert Path("mine/pack.yaml").read_bytes() == expected


@pytest.mark.parametrize(
    ("warning", "message"),
    [
        (("gain 1 gem", None), "ours.yaml:11:15: error[old-reading]"),
        (("gain 1 gem", "gain 1 gem"), "ours.yaml:11:15: error[old-reading]"),
        (("gain 1 gem", "gain 1 gme"), "ours.yaml:11:7: error[unknown-word]"),
        (("gain 1 gem", None, "mistake"), "ours.yaml:11:15: error[mistake]"),
        (("gain 1 gem", "gain 2 gems"), '"thaw" would play differently'),
        (("gain 1 gem", "may gain 01 gem"), '"thaw" would play differently'),
        (("^gain 1 coin$", "gain 2 coins"), 'an example of "gift" would play differently'),
    ],
)
def test_nothing_is_written_unless_all_is_well(cli, warn, warning, message):
    warn(*warning)
    before, result = on_disk(), cli("upgrade", "ours.yaml")
    assert (result.exit_code, on_disk()) == (1, before)
    assert message in result.stderr and "No file is changed" in result.stderr


def test_a_mistake_is_shown_at_its_line_in_the_file_as_it_is(cli, warn):
    Path("ours.yaml").write_text(VARIANT + "  cards:\n    dud: {effect: do nothing}\n")
    warn("nothing", None, "mistake")
    assert "ours.yaml:13:22: error[mistake]" in cli("upgrade", "ours.yaml").stderr


def test_a_difference_that_only_a_whole_game_shows(cli, warn):
    Path("mine/game.yaml").write_text("game: {play: each player gains 3 gems}")
    warn("3 gems", "4 gems")
    assert "a whole game of 2 with no modules would play" in cli("upgrade", "mine").stderr


def test_another_model_that_plays_alike_is_accepted(cli, warn):
    warn("gain 2 gems", "gain (1 plus 1) gems")
    assert cli("upgrade", "ours.yaml").exit_code == 0
    assert "(1 plus 1)" in Path("ours.yaml").read_text()


def test_a_pack_that_only_its_variant_makes_whole_is_left(cli):
    Path("mine/cards.yaml").write_text(CARDS.replace("then gain 1 coin", "then gian"))
    result = cli("upgrade", "ours.yaml")
    assert (result.exit_code, Path("mine/pack.yaml").read_text()) == (0, PACK)
    assert "pack.yaml is left as it is" in result.stderr


def test_a_file_that_cannot_be_written_leaves_them_all(cli):
    Path("ours.yaml").chmod(0o444)
    before, result = on_disk(), cli("upgrade", "ours.yaml")
    assert (result.exit_code, on_disk()) == (1, before)
