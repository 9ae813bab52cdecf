"""The two pages, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.server import KEY

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, server):
    page, outside = browser.new_page(), []

    def only_ours(route):
        if route.request.url.startswith(server):
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    page.route("**/*", only_ours)
    yield page
    page.close()
    assert outside == []


def test_the_page_asks_for_the_key_then_highlights_english_and_persian(page, server):
    page.goto(server)
    page.fill("#text", "you idiot <img src=x> this day")
    page.click("button")
    expect(page.locator("#result")).to_contain_text("API key")
    page.fill("#key", KEY)
    page.click("button")
    expect(page.locator("#result p[dir=ltr]")).to_have_text("you idiot <img src=x> this day")
    assert page.locator("#result img").count() == 0

    page.fill("#text", "تو احمق")
    page.click("button")
    first, second = (page.locator("#result p[dir=rtl] span").nth(place) for place in (0, 1))
    expect(second).to_have_text("احمق")
    expect(second).to_have_css("background-color", "rgba(214, 39, 40, 0.6)")
    assert first.bounding_box()["x"] > second.bounding_box()["x"]


def test_the_openapi_page_lists_both_apis(page, server):
    page.goto(f"{server}/docs")
    for path in "/v1/predict", "/v1alpha1/comments:analyze":
        expect(page.locator(f"[data-path='{path}']")).to_be_visible(timeout=20_000)
