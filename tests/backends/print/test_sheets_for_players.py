"""What a sheet leaves out, what it adds, and the aid for an expansion."""

import re

import pypdfium2
import pytest
import shipped_once
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

PACK = """
format: 2
pack: fair
players: [2, 3]
periods: [round]
resources: {coin: {start: 3, seen by: owner}, point: {limit: 20}}
values: {fee: {is: 13, basis: stand-in, note: Only pictured; 13 is ours.}}
defaults: {shortfall: {coins: all they have}}
modules: {fairground: {name: Fairground}}
markers: {tally: {of: game}, days left: {of: game, start: 5}}
places:
  deck: {holds: [card], pile: true, seen by: nobody, refills from: heap}
  heap: {holds: [card], pile: true}
  hand: {holds: [card], of: player, seen by: owner, capacity: 6}
tables:
  towns: {row: town, holds: [card], rows: {Ely: , Rye: , Wye: }}
kinds:
  card: {starts in: deck, goes to: hand, fields: {rank: number, timing: [phase 2], effect: effect}}
terms: {fortune: coins plus points, unspoken: coins plus 1}
phrases:
  wake up: each player draws 1 card from the deck
  trade: |
    announce "Trading"
    set the tally to tally plus 1
    each player gains 1 coin
  run a day: |
    begin the round
    wake up
    trade
    set the days left to days left minus 1
    end the round
  juggle: {module: fairground, does: gain fortune points}
  dither: gain 9 points
  busk:
    does: juggle
    says: sing for your supper until somebody throws you a coin
    module: fairground
    basis: ruling
    note: Any song will do.
  haggle: {does: gain 1 coin, text: Talk them down by a coin.}
game:
  play: |
    repeat until days left is 0:
      run a day
  score: points
print: {phases: [wake up, trade]}
cards:
  clown: {module: fairground, timing: phase 2, effect: juggle}
  singer: {module: fairground, effect: busk}
  toll: {effect: pay fee coins}
  guess: {effect: gain 17 coins, basis: stand-in, note: Not seen.}
  dealer: {effect: haggle, rank: 19, basis of: {rank: {basis: stand-in, note: Not seen.}}}
  ely: {name: Ely, effect: move this card to Ely}
  rye: {name: Rye, effect: move this card to Rye}
  wye: {name: Wye, effect: move this card to Wye}
"""
RUNS = "".join(
    f"  red-{n}: {{name: Red {n}, rank: {n}}}\n"
    f"  purse-{n}: {{name: Purse {n}, effect: gain {n} coins}}\n"
    for n in (2, 3, 4, 5, 8)
)


@pytest.fixture
def printed(shop):
    shop.write("fair/pack.yaml", PACK + RUNS)

    def markdown(*arguments, what="sheet"):
        made = shop.made("a.md", "--what", what, *arguments, pack="fair")
        return made.read_text("utf-8").replace("\\", "").replace("\u00a0", " ")

    return markdown


def test_bookkeeping_and_unused_keywords_are_left_out(printed):
    sheet = printed()
    assert not any(gone in sheet for gone in ("Announce", "tally", "Dither", "Unspoken"))
    assert "the round" not in sheet.replace("Finish the round", "")
    assert "the days left" in sheet  # which decides when the game ends
    assert all(kept in sheet for kept in ("### Juggle", "**Fortune**"))
    assert "Fortune" not in printed("--modules", "none")


def test_words_that_explain_themselves_need_no_entry_and_keep_their_ruling(printed):
    sheet = printed("--only", "singer", what="reference")
    assert "Sing for your supper" in sheet
    assert not any(gone in sheet for gone in ("Busk", "Juggle"))
    assert "**Singer** — Any song will do." in printed().partition("## Rulings")[2]


def test_a_phrases_text_is_its_paragraph(printed):
    assert "### Haggle\n\nTalk them down by a coin.\n" in printed()


def test_a_pack_with_no_prose_tells_what_is_shuffled_or_secret_and_how_it_ends(printed):
    sheet = printed()
    for said in (
        "**Deck** | Starts with all the cards, shuffled. Keep it face down. When it runs out,"
        " shuffle the heap to make a new one.",
        "**Hand** | Only its owner may look at it, but all may know how many it holds."
        " The cards that you gain go here."
        " Holds at most 6.",
        "**Coins** | Each player keeps theirs secret.",
        "**Points** | Nobody can have more than 20.",
        "**Days left** | Starts at 5.",
        "The game ends when there are no days left. Finish the round first.",
    ):
        assert said in sheet


def test_a_run_of_like_cards_is_one_row(printed):
    sheet = printed()
    assert "| Red 2\u20135, 8 | 2\u20135, 8 |" in sheet
    assert "| **Purse 2\u20135, 8** *X is its number* | Gain X coins. |" in sheet
    assert "| **Ely, Rye, Wye** | Move this card to the town named. |" in sheet


def test_a_note_is_given_once(printed):
    sheet = printed()
    assert sheet.count("Not seen.") == 1
    assert "**Guess, Dealer** — Not seen." in sheet.partition("## Stand-ins")[2]


def test_what_has_no_entry_keeps_its_notes_and_its_marks(shop, printed):
    ruled = "tally: {of: game, basis: ruling, note: We count trades.}"
    pack = PACK.replace("tally: {of: game}", ruled).replace("does: gain 1 coin", "does: tip")
    pack = pack.replace("dither: gain 9 points", "tip: gain fee coins")
    shop.write("fair/pack.yaml", pack.replace("row: town,", "row: town, capacity: 2,"))
    sheet = printed()
    assert "**Tally** — We count trades." in sheet
    assert "### Haggle\n\n**[Stand-in: in part]**" in sheet
    assert "Each holds at most 2." in sheet


def test_a_ruling_on_the_usual_shortfall_is_not_one_on_each_card_that_pays(shop, printed):
    pack = PACK.replace("all they have", "beg").replace("dither: gain 9 points", "beg: busk")
    shop.write("fair/pack.yaml", pack.replace("    module: fairground\n", ""))
    assert "**Toll** **[Stand-in: fee]** |" in printed()


def test_an_arranged_aid_can_ask_for_its_keywords(shop, printed):
    arranged = "{reference: {Cards: [cards], Words: [keywords]}, phases:"
    shop.write("fair/pack.yaml", PACK.replace("{phases:", arranged))
    words = printed(what="reference").partition("## Words")[2]
    assert re.findall(r"^(?:### |\*\*)(\w+)", words, re.M) == ["Juggle", "Haggle", "Fortune"]


def test_phases_are_numbered(printed):
    sheet = printed()
    assert "- **Phase 1:** Wake up.\n- **Phase 2:** Trade.\n" in sheet
    assert "### Phase 2: Trade" in sheet


def test_the_aid_for_a_module_has_its_cards_and_their_keywords(printed):
    aid = printed("--only", "fairground", what="reference")
    assert re.findall(r"^\| \*\*(\w+)", aid, re.MULTILINE) == ["Clown", "Singer"]
    assert all(kept in aid for kept in ("### Juggle", "**Fortune**", "**2** Trade"))
    assert "Haggle" not in aid
    with_the_game = printed("--modules", "fairground", what="reference")
    assert all(kept in with_the_game for kept in ("Run a day", "Clown"))
    assert with_the_game.count("### Juggle") == 1


@pytest.mark.parametrize("mode", ["blank", "hide"])
def test_stand_ins_can_be_withheld(shop, printed, mode):
    invented = r"\b(?:13|17|19)\b"
    assert len(set(re.findall(invented, printed()))) == 3
    sheet = printed("--stand-ins", mode)
    assert not re.search(invented, sheet + shop.text("--stand-ins", mode, pack="fair"))
    assert "Pay ____ coins." in sheet
    assert ("**Rank:** ____" in sheet) == (mode == "blank")
    assert ("See your own copy" in sheet) == (mode == "hide")


def test_a_stand_in_is_withheld_from_a_designers_own_words(shop, printed):
    own = 'haggle: {does: tip, text: "Take {fee} coins, or 2 points."}\n  tip: gain fee coins'
    prose = "  wage: {effect: Gain fee coins. Gain 2 points.}\n"
    shop.write("fair/pack.yaml", re.sub("haggle: {.*", own, PACK) + prose)
    sheet = printed("--stand-ins", "blank")
    assert "Take ____ coins, or 2 points." in sheet
    assert "Gain ____ coins. Gain 2 points." in sheet


def test_a_kind_of_card_can_be_hidden(shop, printed):
    shop.write("fair/pack.yaml", PACK.replace("{phases:", "{hide: [cards], phases:"))
    assert not any(gone in printed() for gone in ("Clown", "Juggle"))


def test_an_only_that_leaves_nothing_says_what_there_is(shop):
    there_is = "Its modules are night. It has omens and contracts"
    assert there_is in " ".join(shop.refused("--only", "zebra", status=2).split())
    nothing = shop.refused("--what", "reference", "--only", "night", "--modules", "none")
    assert f"Nothing is left to print with this --modules and --only. {there_is}" in nothing


def test_for_cards_a_kinds_name_wins_over_a_modules(shop, printed):
    shop.write("fair/pack.yaml", PACK.replace("fairground", "cards"))
    assert "Toll" in printed("--only", "cards", what="cards")
    aid = printed("--only", "cards", what="reference")
    assert ("Clown" in aid, "Toll" in aid) == (True, False)


def test_an_aid_on_small_cards_takes_more_of_them_and_not_smaller_type(shop, printed):
    pages = shop.pdf("--what", "reference", "--size", "mini-euro", pack="fair").pages
    upright = (c["size"] for page in pages for c in page.chars if c["upright"])
    assert min(upright) > 6.999


@pytest.mark.parametrize(
    ("pack", "modules", "keywords"),
    [
        ("orleans", "events,intrigue", ["torture", "bribe", "6 Meet the event"]),
        ("calimala", "intrigue", ["marker", "5, 3 and 1"]),
    ],
)
def test_an_expansion_takes_two_pages_at_most(shop, pack, modules, keywords):
    path = shop.made("a.pdf", "--what", "reference", "--only", modules, pack=pack)
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        assert len(document) <= 2
        texts = (text for page in document for text in page.get_objects([FPDF_PAGEOBJ_TEXT]))
        assert min(text.get_font_size() for text in texts) >= 6.999
        said = " ".join(" ".join(p.get_textpage().get_text_range() for p in document).split())
    cards = shipped_once.pack_of(pack).cards
    names = [card.name for card in cards if card.presence.module in modules.split(",")]
    assert [name for name in (*names, *keywords) if name not in said] == []
