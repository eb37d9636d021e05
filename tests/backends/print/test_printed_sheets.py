import re
from pathlib import Path

import pytest
from rulewright.shipped import shipped_packs

MM = 25.4 / 72


def markdown(shop, *arguments, what="sheet"):
    return shop.made("a.md", "--what", what, *arguments).read_text("utf-8")


def headings(text, level="##"):
    return re.findall(rf"^{level} ([^\[†\n]*[^\[†\n ])", text, re.MULTILINE)


def test_the_sheet(shop, snapshot):
    assert markdown(shop) == snapshot


def test_the_player_aid(shop, snapshot):
    assert markdown(shop, what="reference") == snapshot


def test_the_sheet_follows_the_table(shop):
    text = markdown(shop, "--players", "2", "--modules", "none")
    assert "| Clerks | 4 |" in text
    assert not any(gone in text for gone in ("Tower", "Lantern", "who gains", "Night Market"))


def test_a_pack_arranges_its_own_sheet_and_aid(shop):
    shop.write(
        "bazaar/print.yaml",
        """\
        print:
          sheet: {Trading: [haggle, wealth]}
          reference: {Your turn: [hold a market], The end: [scoring, towns]}
        """,
    )
    sheet = markdown(shop)
    assert headings(sheet)[:4] == ["Setup", "How to play", "Scoring", "Trading"]
    assert not {"Keywords", "Terms"} & set(headings(sheet))
    aid = markdown(shop, what="reference")
    assert headings(aid) == ["Your turn", "The end"]
    assert headings(aid, "###") == ["Hold a market", "Towns"]


def test_the_index_points_to_the_right_pages(shop):
    card = "{{name: Rune{0}, pile: A, effect: gain {0} coins, basis: ruling, note: Why{0}.}}"
    cards = "".join(f"  rune-{n}: {card.format(n)}\n" for n in range(2, 122))
    shop.write("bazaar/more.yaml", f"omens:\n{cards}")
    pages = [
        " ".join(word["text"] for word in page.extract_words(use_text_flow=True))
        for page in shop.pdf("--what", "sheet").pages
    ]
    assert len(pages) >= 3
    assert [text.split()[-1] for text in pages] == [str(n + 1) for n in range(len(pages))]
    index = dict(re.findall(r"Rune(\d+) (\d+)", " ".join(pages).rpartition(" Index ")[2]))
    assert len(index) == 120
    for number, page in index.items():
        assert re.search(rf"Gain {number}\s+coins", pages[int(page) - 1])


def test_the_aid_goes_on_cards_too(shop):
    pages = shop.pdf(
        "--what", "reference", "--size", "tarot", "--paper", "card", "--bleed", "0"
    ).pages
    assert {(round(page.width * MM), round(page.height * MM)) for page in pages} == {(70, 120)}
    assert "Hold a market" in pages[0].extract_text()


@pytest.mark.parametrize("what", ["cards", "sheet", "reference"])
@pytest.mark.parametrize("pack", list(shipped_packs()))
def test_every_shipped_pack_prints_cleanly(shop, pack, what):
    import pypdfium2
    from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

    result = shop.run("--what", what, "--out", "a.pdf", pack=pack)
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    with pypdfium2.PdfDocument(Path("a.pdf").read_bytes()) as document:
        texts = [text for page in document for text in page.get_objects([FPDF_PAGEOBJ_TEXT])]
        assert min(text.get_font_size() for text in texts) >= (5.999 if what == "cards" else 6.999)
        assert what != "reference" or len(document) <= 2


def test_the_manuals_examples_work(shop):
    manual = (Path(__file__).parents[3] / "docs" / "printing.md").read_text("utf-8")
    shop.write("bazaar/print.yaml", re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    for what in ("cards", "reference"):
        assert shop.run("--what", what, "--out", "a.pdf").stderr == "Wrote a.pdf\n"
    commands = re.findall(r"^rulewright print (.*)", manual, re.MULTILINE)
    assert len(commands) == 4
    for pack, *arguments in map(str.split, commands):
        assert shop.run(*arguments, pack=pack).exit_code == 0
        assert Path(arguments[arguments.index("--out") + 1]).is_file()


def test_machinery_can_be_hidden(shop):
    shop.write("bazaar/print.yaml", "print: {hide: [stalls, wealth, towns]}")
    assert not any(gone in markdown(shop) for gone in ("Stalls:", "Wealth", "Avila"))
    assert "porter" not in shop.text("--only", "bridge")


def test_a_track_is_a_table_with_like_spaces_on_one_row(shop):
    spaces = "{1: {effect: gain 1 coin}, 2: {effect: gain 1 coin}, 4: {effect: gain 2 points}}"
    shop.write("bazaar/more.yaml", f"tracks: {{fame: {{to: 5, spaces: {spaces}}}}}")
    assert "| 1, 2 | Gain 1 coin. |\n| 4 | Gain 2 points. |" in markdown(shop)


def test_no_column_of_a_table_is_squeezed_out_of_the_page(shop):
    words = " ".join(["many words"] * 12)
    row = f"{{first: {words}, second: {words}, population: 7}}"
    fields = "{first: text, second: text, population: number}"
    table = f"{{row: fort, fields: {fields}, rows: {{Alba: {row}}}}}"
    shop.write("bazaar/more.yaml", f"tables: {{forts: {table}}}")
    page = shop.pdf("--what", "sheet", "--only", "forts").pages[0]
    assert "Population" in page.extract_text()
    assert max(char["x1"] for char in page.chars if char["top"] * MM > 60) * MM < 14 + 87.5
