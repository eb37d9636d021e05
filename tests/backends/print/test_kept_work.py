"""A long job keeps its checked cards and its pages. That may save time, and change nothing."""

import os
import shutil
from pathlib import Path

import pytest
from rulewright.backends.print.cards import card_document
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.wording import Wording
from rulewright.check import kept_cards
from rulewright.check.kept_cards import CardKeeper
from rulewright.model.pack import Pack
from rulewright.pipeline import compile_pack

CARDS = "omens:\n" + "".join(
    f"  rune-{n}:\n    pile: A\n    effect: |\n      each player pays {n} coins\n"
    for n in range(1, 7)
)
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'


@pytest.fixture(autouse=True)
def small_jobs_count_as_long(monkeypatch, tmp_path):
    monkeypatch.setattr(kept_cards, "FEWEST_CARDS", 4)
    monkeypatch.setattr(card_document, "_CARDS_IN_A_BATCH", 3)
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def printed(shop, monkeypatch):
    """Gives the PDF, and the ids of the cards that were worded for it."""
    shop.write("bazaar/runes.yaml", CARDS + "  rune-7: {pile: A, art: art.svg, effect: win}\n")
    shop.write("bazaar/print.yaml", "print: {icons: {coin: coin.svg}}")
    for name in ("coin", "art"):
        shop.write(f"bazaar/{name}.svg", ICON.format(3))
    worded, face = [], Faces.face
    monkeypatch.setattr(
        Faces, "face", lambda self, card: worded.append(card.id) or face(self, card)
    )

    def run(*arguments, afresh=False):
        if afresh:
            shutil.rmtree(os.environ["RULEWRIGHT_CACHE"])
        worded.clear()
        return shop.made("a.pdf", "--paper", "card", *arguments).read_bytes(), list(worded)

    return run


def edit(name, old, new):
    path = Path("bazaar", name)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_only_the_batch_of_a_changed_card_is_set_again(printed):
    first, everything = printed()
    assert (len(everything), printed()) == (14, (first, []))
    edit("runes.yaml", "pays 1 coins\n", "pays 1 coins\n      gain 9 points\n")
    again, worded = printed()
    assert worded == ["rune-1", "rune-2", "rune-3"]
    assert first != again == printed(afresh=True)[0]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pack.yaml", "toll: {is: 2", "toll: {is: 3"),
        ("coin.svg", '"3"', '"4"'),
        ("art.svg", '"3"', '"4"'),
        ("runes.yaml", "rune-2:\n", "rune-2:\n    count: 2\n"),
    ],
)
def test_whatever_a_page_is_made_from_counts(printed, name, old, new):
    first, _ = printed()
    edit(name, old, new)
    assert first != printed()[0] == printed(afresh=True)[0]


def test_options_count(printed):
    assert printed()[0] != printed("--save-ink")[0] == printed("--save-ink", afresh=True)[0]


def test_a_damaged_cache_costs_only_time(printed):
    first, everything = printed()
    (file,) = Path(os.environ["RULEWRIGHT_CACHE"]).rglob("*.kept")
    file.write_bytes(file.read_bytes().replace(b"rune-3", b"rune-4"))
    assert printed() == (first, everything)


def test_kept_cards_are_as_checked_and_keep_their_places_and_warnings(shop):
    kept, sizes = {}, []
    warned = "  last: {pile: A, effect: gain 1 coin, text: Gain 2 coins.}\n"
    for above in ("", "# A new line.\n"):
        shop.write("bazaar/runes.yaml", above + CARDS + warned)
        ours, plain = compile_pack("bazaar", checker=CardKeeper(kept)), compile_pack("bazaar")
        assert (ours.pack, ours.diagnostics) == (plain.pack, plain.diagnostics)
        assert "text-differs" in [one.code for one in ours.diagnostics]
        sizes.append(len(kept))
    assert sizes[0] == sizes[1] > 13  # the new line above the cards sets nothing aside


def test_a_variant_of_a_whole_game_is_kept_faithfully(monkeypatch):
    kept, plain = {}, compile_pack("weeknight-orleans").require()
    for _ in range(2):
        assert compile_pack("weeknight-orleans", checker=CardKeeper(kept)).pack == plain

    # A card's words may take nothing from other rules but the habits, which kept pages check.
    wording = Wording(plain)
    wording.habits(["_prepositions", "_treated_by_player"])
    monkeypatch.delattr(Pack, "routines")
    assert all(wording.card(card) for card in plain.cards if card.effects)
