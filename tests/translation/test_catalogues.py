"""Reading a catalogue as people save it, and bringing one up to date."""

import json

import pytest

GAINS = 'msgid "Gain {n} {icon_gem}gem."\nmsgid_plural "Gain {n} {icon_gem}gems."\n'
ONE = 'msgstr[0] "Nimm {n} {icon_gem}Rubin."\n'
MANY = 'msgstr[1] "Nimm {n} {icon_gem}Rubine."\n'
RUBIES = GAINS + ONE + MANY
FREE = '# Sprichwort\nmsgid "Nothing is free."\nmsgstr "Nichts gibt es geschenkt."\n'


@pytest.mark.parametrize(
    ("entries", "line", "said"),
    [
        (RUBIES.replace("{n} {icon_gem}Rubine", "2 {icon_gem}Rubine"), 8, "drops {n}"),
        (RUBIES.replace("{icon_gem}Rubin.", "Rubin."), 7, "drops {icon_gem}"),
        (RUBIES.replace("Rubine", "{Rubine}"), 8, "adds {Rubine}"),
        (RUBIES.replace("Nimm {n} {icon_gem}Rubin.", "{n {icon_gem}"), 7, "drops {n} and adds {"),
        (RUBIES.replace('Rubin."', "Rubin."), 7, 'a straight " at each end'),
        (RUBIES.replace("Rubine.", '"Rubine".'), 8, "and none between"),
        (GAINS + MANY, 7, "msgstr[0] must come here"),
        (RUBIES + 'msgstr[2] "x"', 5, "more forms than the 2"),
        (RUBIES + RUBIES, 9, "in the catalogue twice"),
        ('msgid "Toll"\n\nmsgid "Gift"\nmsgstr ""', 7, "msgid_plural or msgstr must come here"),
        ("Toll;Zoll", 5, "no part of a gettext catalogue"),
        ('"Plural-Forms: nplurals=2; plural=n;\\n"', 5, "does not choose one of 2 forms"),
        ('"Plural-Forms: nplurals=2; plural=exit();\\n"', 5, "does not choose one of 2 forms"),
        ('"Plural-Forms: nplurals=999999999; plural=0;\\n"', 1, "nplurals must be from 1 to 6"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(desk, entries, line, said):
    desk.write(entries)
    shown = desk.show("gift")
    (found,) = json.loads(shown.stdout)["diagnostics"]
    assert (shown.exit_code, found["file"], found["line"]) == (1, "ours.po", line)
    assert said in found["message"]

    before = desk.po.read_bytes()
    assert desk.translate().exit_code == 1
    assert desk.po.read_bytes() == before


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n\n", '\n"Content-Type: a; charset=latin1\\n"\n').encode(
            "latin1"
        ),
        lambda text: text.replace('] "', ']\t""\n  "').encode(),
        lambda text: (text + '#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "c"\n#------').encode(),
    ],
)
def test_a_catalogue_is_read_as_it_was_saved(desk, saved):
    desk.write(RUBIES.replace("Nimm", "Wähle"))
    desk.po.write_bytes(saved(desk.po.read_text(encoding="utf-8")))
    assert desk.text("gift") == "Wähle 2 Rubine."


def test_an_update_with_nothing_new_changes_nothing(desk):
    desk.write(RUBIES + FREE + 'msgctxt "Gift"\n' + RUBIES + 'msgid "Gone"\nmsgstr "Weg"\n')
    assert "2 translated" in desk.translate().stderr
    first = desk.po.read_text(encoding="utf-8")
    desk.translate()
    assert desk.po.read_text(encoding="utf-8") == first
    for kept in ("# Sprichwort", 'msgctxt "Gift"', '#~ msgstr "Weg"'):
        assert kept in first


def test_a_reworded_sentence_is_offered_the_old_translation_but_does_not_print_it(desk):
    desk.write(RUBIES)
    desk.edit("Gain 2 gems", "Lose 2 gems")
    desk.edit(" Gain 1 gem.", "")
    desk.translate()
    offered = desk.catalog()["Lose {n} {icon_gem}gem."]
    assert (offered.fuzzy, offered.string[1]) == (True, "Nimm {n} {icon_gem}Rubine.")
    assert desk.text("gift") == "Lose 2 gems."

    desk.edit("Lose 2 gems", "Gain 5 gems")
    desk.translate()
    assert desk.text("gift") == "Nimm 5 Rubine."

    desk.edit("Gain 5 gems", "Lose 5 gems")  # its fuzzy mark has waited at the end of the file
    desk.translate()
    assert desk.text("gift") == "Lose 5 gems."


def test_a_second_translation_of_one_sentence_is_kept_as_a_note(desk):
    desk.write(FREE + '#~ msgid "Nothing is free."\n#~ msgstr "Alles kostet."\n')
    desk.translate()
    entry = desk.catalog()["Nothing is free."]
    assert entry.user_comments == ["Sprichwort", "Earlier: Alles kostet."]


def test_like_cards_are_translated_by_their_own_names(desk):
    twins = "".join(f"  {name}: {{effect: Gain 9 wolves.}}\n" for name in ("ash", "elm", "oak"))
    desk.edit("deals:\n", "deals:\n" + twins)
    desk.translate()
    assert "Elm" in desk.catalog()
    assert "Ash, Elm, Oak" not in desk.catalog()
    assert desk.catalog()["Gain {n} wolf."].auto_comments[0] == "On Ash, Elm, Oak and Toll"


def test_a_new_catalogue_starts_from_the_packs_own(desk):
    desk.write(RUBIES)
    desk.po.rename("de.po")
    desk.translate()
    assert desk.text("gift") == "Nimm 2 Rubine."


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("translate stall.yaml --language German --out new.po", "not the code of a language"),
        ("translate stall.yaml --language fr --out ours.po", "ours.po is in German"),
        ("translate stall.yaml --language de --out stall.yaml", "must end in .po"),
        ("show stall.yaml --language fr", "has no catalogue in French"),
        ("print stall.yaml --language fr.po --out it.pdf", "There is no file fr.po"),
    ],
)
def test_a_wrong_call(desk, call, said):
    desk.write(RUBIES)
    done = desk.run(*call.split())
    assert (done.exit_code, said in done.stderr) == (2, True)
