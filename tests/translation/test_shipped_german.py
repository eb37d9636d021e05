"""After a rewording in Orléans, run `translate` on content/orleans/de.po, and fill it in."""

import re
import shlex
from pathlib import Path

import pytest
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.choosing import brought_by
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.aid import aid_outline
from rulewright.shipped import CONTENT
from rulewright.translation.catalogues import Catalogue
from rulewright.translation.printed import Translated
from rulewright.translation.translator import Translator
from shipped_once import pack_of

PAGE = Path(__file__).parents[2] / "docs" / "translating.md"


@pytest.fixture(scope="module")
def orleans():
    return Printing(pack_of("orleans"))


@pytest.fixture
def german(orleans):
    catalogue = Catalogue((CONTENT / "orleans" / "de.po").read_text(encoding="utf-8"), "de.po")
    assert catalogue.warnings == []
    return Translator(orleans.pack, [catalogue], orleans.span)


def test_every_card_is_translated_and_says_by_what(orleans, german):
    faces = Faces(orleans)
    cards = {card.id: Translated(german).face(faces.face(card)) for card in faces.on_the_table()}
    assert [warning.message for warning in german.warnings()] == []
    assert cards["tax-a"].prose().strip() == "Jeder Spieler zahlt 3 Münzen."
    assert {face.marks[-1] for face in cards.values()} == {"KI-Übersetzung"}


@pytest.mark.parametrize("modules", [("events", "intrigue"), ("orders", "trade", "exclusion")])
def test_the_expansions_aid_is_translated(orleans, german, modules):
    printing = orleans.of(only=frozenset(brought_by(orleans.pack, modules)), expansions=modules)
    aid = Translated(german).outline(aid_outline(printing))
    assert [warning.message for warning in german.warnings()] == []
    assert aid.subtitle.endswith("KI-Übersetzung")


def test_a_variant_of_the_first_edition_has_it_too(desk):
    Path("ours.yaml").write_text(
        "format: 1\nvariant: ours\nextends: orleans\n"
        "change: {tax-a: {effect: each player pays 1 coin}}"
    )
    assert desk.text("tax-a", language="de", pack="ours.yaml") == "Jeder Spieler zahlt 1 Münze."


def test_the_page(desk):
    blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE.read_text(encoding="utf-8"))
    for line in "".join(text for kind, text in blocks if kind == "sh").splitlines():
        assert desk.run(*shlex.split(line)[1:]).exit_code == 0, line
    desk.write("\n".join(text for kind, text in blocks if kind == "po"))
    assert desk.text("windfall", pack="starter") == "Nimm 2 Beeren."
    assert "Schnapp dir" in desk.text("squawk", pack="starter")
