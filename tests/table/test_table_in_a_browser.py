"""Games in Chromium, against a real server."""

import json
import re
from itertools import count

import rulewright
from click.testing import CliRunner
from playwright.sync_api import expect
from rulewright.cli import group
from rulewright.playtest.bots import RandomBot
from rulewright.table.saving import decode

ANY = 'all(".option")[0] ?? all(".choices button")[0]'
HOSTILE = "<img src=x onerror=alert(1)>"


def saved(served, name):
    return decode((served.folder / f"{name}.save").read_bytes()).game


def moves(served):
    return json.loads(saved(served, "starter"))["moves"]


def test_two_people_and_a_bot_finish_starter(served):
    served.start("starter", "--players", f"Ann,{HOSTILE}", "--bots", "random", "--seed", "4")
    page = served.page
    expect(page.locator("#cover")).to_contain_text("Over to Ann")
    expect(page.locator("#table")).to_be_empty()
    served.uncover()
    card = page.locator(".own .printed.option").first
    name = card.get_attribute("title")
    expect(card.locator("img")).to_have_attribute("src", re.compile("^blob:"))
    card.get_by_role("button").click()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(name)
    page.keyboard.press("Escape")
    served.click(card)
    expect(page.locator("#news")).to_contain_text(name)
    served.press("Undo")
    expect(page.locator("#story")).not_to_contain_text(name)

    served.play_on(ANY, until='text("#cover:not([hidden])")')
    expect(page.locator("#cover h2")).to_have_text(f"Over to {HOSTILE}")
    expect(page.locator("#table")).to_be_empty()
    served.play_on(ANY, until='text("#verdict")')
    game = rulewright.load("starter").restore(saved(served, "starter"))
    assert game.over
    expect(page.locator("#verdict")).to_contain_text(game.winners[0])
    scores = [str(game.figures(player)["score"]) for player in game.players]
    expect(page.locator(".pad tfoot td")).to_have_text(scores)
    expect(page.locator("img[src=x]")).to_have_count(0)


def seed_with_an_early_scheme():
    """One in which a bot turns on Ann by round 4, while she bides her time."""
    rules, names = rulewright.load("orleans"), ["Ann", "Ben", "Cat", "Dan"]
    for seed in count(227):
        game = rules.new_game(names, seed, ["events", "intrigue"])
        bots = {name: RandomBot(seed + seat) for seat, name in enumerate(names)}
        game.start()
        for _ in range(150):
            question = game.questions[0]
            if question.player != "Ann":
                game.answer(question.player, bots[question.player].choose(game, question))
            elif "bribe" in question.prompt and game.figures("Ann")["coins"] >= 2:
                return str(seed)
            else:
                game.answer("Ann", "no" if "no" in question.options else question.options[0])


def test_a_person_plays_three_rounds_of_orleans_and_offers_a_bribe(served):
    seed = seed_with_an_early_scheme()
    table = "--players", "4", "--bots", "random", "--modules", "events,intrigue"
    served.start("orleans", *table, "--seed", seed)
    page = served.page
    expect(page.get_by_role("region", name="The map").locator(".stop")).to_have_count(23)
    biding = 'all(".decline")[0] ?? all(".choices button")[0]'
    served.play_on(biding, until='/bribe/.test(text("#prompt"))')
    served.click(page.locator(".choices button[value=yes]"))
    served.press("2")
    served.play_on(biding, until='text(".whose").includes("In secret")')
    expect(page.locator(".whose")).to_contain_text("Phase 4 of 7:Plan the round")
    served.click(page.get_by_role("group", name="market").first.locator(".option").first)
    served.click(page.locator(".own .space.option").first)
    expect(page.locator(".own .space .fresh")).to_have_count(1)
    served.play_on(ANY, until='Number(/round(\\d+)/.exec(text("#scores"))[1]) > 3')
    page.get_by_role("button", name="Log").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ann offers 2 coins.")


def test_a_phone_is_played_with_the_keys_and_the_guide(served):
    page = served.page
    page.set_viewport_size({"width": 390, "height": 700})
    served.start("starter", "--bots", "random", "--seed", "4")
    card = page.locator(".own .printed.option").first
    name = card.get_attribute("title")
    card.press("Enter")
    expect(page.locator("#news")).to_contain_text(name)

    page.locator("#news .tile").first.focus()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#table .readable").last).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")

    for player in ("Ann", "Ben", "Ann"):
        page.get_by_role("navigation").get_by_role("button", name=player).click()
        expect(page.get_by_role("region", name=player).locator("header")).to_be_in_viewport()


def test_highrises_takes_three_sealed_bids(served):
    served.start("andromeda", "--players", "Ann,Ben,Cat")
    page = served.page
    page.locator('.offers [title="Highrises"]').click()
    served.press("Play it")
    for name, bid in (("Ann", 7), ("Ben", 11), ("Cat", 3)):
        if name != "Ann":
            expect(page.locator("#cover h2")).to_have_text(f"Over to {name}")
            served.uncover()
        expect(page.locator("#room")).not_to_contain_text("bids 7")
        page.get_by_role("spinbutton").fill(str(bid))
        served.press("Answer")
    served.play_on(ANY, until='text("#turn").includes("Choose a card to play")')
    for line in ("Ann bids 7 money.", "Ben bids 11 money.", "Cat bids 3 money."):
        expect(page.locator("#story")).to_contain_text(line)


def test_no_move_is_lost_to_a_double_click_a_tab_a_dropped_reply_or_a_killed_server(served):
    served.start("starter", "--bots", "random", "--seed", "1")
    page = served.page
    other = page.context.new_page()
    other.goto(served.address)

    stamp = page.get_attribute("body", "data-stamp")
    page.locator(".decline").dblclick(delay=100)
    for tab in (page, other):
        expect(tab.locator("body")).not_to_have_attribute("data-stamp", stamp)
    other.close()

    page.route("**/api/answer", lambda route: (route.fetch(), route.abort()), times=1)
    served.click(page.locator(".choices button").last)
    assert [move[1] for move in moves(served)[1:]].count("Ann") == 2
    before = page.locator("#turn").inner_text(), moves(served)
    page.reload()
    expect(page.locator("#turn")).to_have_text(before[0], use_inner_text=True)

    served.stop()
    expect(page.locator("#banner")).to_contain_text("rulewright serve --resume starter.save")
    served.start("--resume", "starter.save")
    assert (page.locator("#turn").inner_text(), moves(served)) == before
    in_the_terminal = ["play", "--resume", str(served.folder / "starter.save")]
    assert (
        page.inner_text("#prompt")
        in CliRunner().invoke(group, in_the_terminal, input="quit\n").stdout
    )


def test_the_editor_leads_to_the_table_and_a_finished_game_leads_back(served):
    served.start("starter", command="edit")
    page = served.page
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector("body[data-stamp]")
    served.play_on(f"named(/^(None|Forage)$/) ?? {ANY}", until='text("#verdict")')
    page.get_by_role("button", name="Change a card").click()
    page.get_by_role("dialog").get_by_role("button", name="Berry Bush").click()
    page.get_by_role("button", name="Edit it").click()
    expect(page.locator("#entry-name")).to_have_text("Berry Bush")
