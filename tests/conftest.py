import gc
import os
import shutil

import pytest


def pytest_collection_finish():
    """Tests keep many compiled packs, which Python would otherwise walk again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache of trained bots, and train only briefly."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("RULEWRIGHT_TRAINING", "2000")
        yield


PATIENCE = 30_000  # milliseconds, which only a failure takes
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None and os.environ.get("CI") != "true":
        pytest.skip("the browser tests need Chromium on the PATH")
    assert program, "CI needs Chromium"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """Any fault in a script fails the test."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda fault: faults.append(fault))
        yield page
    assert faults == []
