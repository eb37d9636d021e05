"""What a catalogue makes of a card's text. The translations are written by hand."""

import re
from pathlib import Path

import pdfplumber
import pytest
from rulewright.backends.wording import Run
from rulewright.diagnostics import Span
from rulewright.pipeline import compile_pack
from rulewright.translation.catalogues import Catalogue
from rulewright.translation.translator import Translator

PAYS = """\
msgid "Each player pays {n} {icon_coin}coin."
msgid_plural "Each player pays {n} {icon_coin}coins."
msgstr[0] "Jeder zahlt {n} {icon_coin}Münze."
msgstr[1] "Jeder zahlt {n} {icon_coin}Münzen."
"""
LEVY = """\
msgid "Each player pays {n} coin for every {n2} [gem|gems] they have."
msgid_plural "Each player pays {n} coins for every {n2} [gem|gems] they have."
msgstr[0] "Za {n2} [klejnot|klejnoty|klejnotów] płać {n} monetę."
msgstr[1] "Za {n2} [klejnot|klejnoty|klejnotów] płać {n} monety."
msgstr[2] "Za {n2} [klejnot|klejnoty|klejnotów] płać {n} monet."
"""


@pytest.fixture(scope="module")
def stall():
    return compile_pack(Path(__file__).with_name("stall.yaml")).require()


def translator(pack, entries=""):
    return Translator(pack, [Catalogue(entries, "ours.po")], Span("ours.po", 1, 1), bool)


@pytest.mark.parametrize(
    ("english", "messages"),
    [
        ("Gain 1 coin. Draw 2 cards!", ["Gain {n} coin.", "Draw {n} card!"]),
        ("Gain 3 wolves or 2 gems.", ["Gain {n} wolf or {n2} [gem|gems]."]),
        ("Roll 2 red dice.", ["Roll {n} red die."]),
        ("Draw 1 card face down.", ["Draw {n} card face down."]),
        ("In phase 6 everyone gains 4/2/1 coins.", ["In phase {n2} everyone gains {n} coin."]),
        ("The 1st pays 1.5 or 1,000 on a d6.", ["The 1st pays 1.5 or 1,000 on a d6."]),
        ("Ask Dr. No, i.e. Ann. Then stop.", ["Ask Dr. No, i.e. Ann.", "Then stop."]),
        ("Say {n} or [a|b].", ["Say {{n}} or [[a|b]."]),
        ("Rare · 3+ · II · 2 copies", ["Rare", "{n} copy"]),
    ],
)
def test_text_is_cut_into_messages(stall, english, messages):
    to = translator(stall)
    assert to.words(english) == english
    assert [use.message.id for use in to.uses.values()] == messages


@pytest.mark.parametrize(
    ("coins", "german"), [("1 coin", "1 Münze"), ("3 coins", "3 Münzen"), ("12 coins", "12 Münzen")]
)
def test_a_changed_number_needs_no_new_translation(desk, coins, german):
    desk.write(PAYS)
    desk.edit("pays 3 coins", f"pays {coins}")
    assert desk.text("toll").startswith(f"Jeder zahlt {german}. Gain 1 gem.\n")


@pytest.mark.parametrize(
    ("rate", "polish"),
    [
        ("1 coin for every 4 gems", "Za 4 klejnoty płać 1 monetę."),
        ("22 coins for every 5 gems", "Za 5 klejnotów płać 22 monety."),
        ("12 coins for every 1 gem", "Za 1 klejnot płać 12 monet."),
    ],
)
def test_each_number_has_its_own_plural(desk, rate, polish):
    desk.write(LEVY, "pl")
    desk.edit("1 coin for every 4 gems", rate)
    assert desk.text("levy") == polish


def test_a_changed_rule_is_left_in_english_with_a_warning(desk):
    desk.write(PAYS)
    desk.edit("pays 3 coins", "gains 3 coins")
    shown = desk.show("toll")
    assert (shown.exit_code, "zahlt" in shown.stdout) == (0, False)
    assert 'warning[untranslated]: "Each player gains 3 coins." has no translation' in shown.stderr


@pytest.mark.parametrize(
    "entry",
    [
        "#, fuzzy\n" + PAYS,
        re.sub(r"(?m)^m", "#~ m", PAYS),
        PAYS.replace('"Jeder zahlt {n} {icon_coin}Münze."', '""'),
    ],
    ids=["fuzzy", "obsolete", "half done"],
)
def test_a_translation_that_is_not_ready_never_prints(desk, entry):
    desk.write(entry)
    assert desk.text("toll").startswith("Each player pays 3 coins.")


def test_icons_and_emphasis_survive(stall):
    entries = (
        PAYS + 'msgid "Bonus"\nmsgstr "Prämie"\nmsgid "Lose {sign_gem}."\nmsgstr "{sign_gem} weg."'
    )
    english = (
        Run("Bonus: ", strong=True),
        *(Run("Each player pays 2 ", italic=True), Run("coins", "coin", italic=True)),
        Run(".", italic=True),
        *(Run(" Lose "), Run("", "gem"), Run(". Lose "), Run("", "coin"), Run(".")),
    )
    assert translator(stall, entries).runs(english) == (
        *(Run("Prämie", strong=True), Run(": ", strong=True)),
        *(Run("Jeder zahlt 2 ", italic=True), Run("Münzen", "coin", italic=True)),
        Run(".", italic=True),
        *(Run(" "), Run("", "gem"), Run(" weg."), Run(" ")),
        *(Run("Lose "), Run("", "coin"), Run(".")),  # another sign is another rule
    )


def test_a_context_holds_on_one_card(desk):
    gains = 'msgid "Gain {n} gem."\nmsgstr "%s {n}."\n'
    desk.write(gains % "Nimm" + 'msgctxt "Gift"\n' + gains % "Geschenkt:")
    assert desk.text("gift") == "Geschenkt: 2."
    assert "Nimm 1." in desk.text("toll")


@pytest.mark.parametrize(
    "options",
    [
        "--what cards --duplex long",
        "--what sheet",
        "--what reference --only fair,night",
        "--what reference --size poker --players 2 --modules none",
    ],
)
def test_no_english_is_left_on_paper(desk, options):
    desk.translate()
    desk.fill_in_capitals()
    done = desk.run(*f"print stall.yaml --language ours.po --out it.pdf {options}".split())
    assert done.stderr == "Wrote it.pdf\n"
    with pdfplumber.open("it.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
        assert pdf.doc.catalog["Lang"] == b"de"
    assert "TRANSLATOR-CREDITS" in text
    assert re.findall("[a-z]+", text.replace(" und ", " ")) == []


def test_a_translation_stays_text(desk):
    desk.write('msgid "Toll"\nmsgstr "<b>*#x $y"\nmsgid "Found"\nmsgstr "</script>"')
    desk.run("print", "stall.yaml", "--language", "ours.po", "--out", "it.html")
    page = Path("it.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;*#x $y" in page
    assert page.count("</script>") == 1


def test_a_variant_has_its_own_catalogue_over_the_packs(desk):
    desk.write(PAYS + 'msgid "Gain {n} gem."\nmsgstr "Nimm {n}."')
    desk.po.rename("stall.de.po")
    desk.write('msgid "Gain {n} gem."\nmsgstr "Hol dir {n}."')
    desk.po.rename("ours.de_AT.po")
    Path("ours.yaml").write_text("format: 2\nvariant: ours\nextends: stall.yaml\n")
    text = desk.text("toll", language="de-AT", pack="ours.yaml")
    assert text.startswith("Jeder zahlt 3 Münzen. Hol dir 1.")
