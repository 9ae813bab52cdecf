"""The two pages, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.server import KEY, predict, serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, lenient):
    """The page at a phone's width."""
    page, outside = browser.new_page(viewport={"width": 390, "height": 800}), []

    def only_ours(route):
        if route.request.url.startswith(lenient.url):
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    page.route("**/*", only_ours)
    page.goto(lenient.url)
    yield page
    page.close()
    assert outside == []


def score(page, text, key=KEY):
    page.fill("#key", key)
    page.fill("#text", text)
    page.click("button")
    expect(page.locator("button")).to_be_enabled(timeout=30_000)


def test_the_page_gives_the_verdict_the_cutoff_the_language_and_each_attribute(page, lenient):
    text = "you idiot <img src=x> this day"
    (result,) = predict(lenient.url, [text]).json()["results"]
    score(page, text)
    expect(page.locator("#verdict")).to_have_text("Offensive")
    reason = f"the cut-off is {result['cutoff']:.2f}. Read by the English model."
    expect(page.locator("#reason")).to_contain_text(reason)
    rows = [f"{name.title()}{value:.2f}" for name, value in result["attributes"].items()]
    expect(page.locator("#attributes tr")).to_have_text(rows)
    expect(page.locator("#marked[dir=ltr]")).to_have_text(text)
    assert page.locator("#result img").count() == 0

    score(page, "a very good day")
    expect(page.locator("#verdict")).to_have_text("Harmless")
    assert page.locator("mark").count() == 0
    score(page, "Привет, как твои дела")
    expect(page.locator("#verdict")).to_have_text("Unknown language")


def test_persian_runs_right_to_left_with_its_insult_in_red(page):
    score(page, "تو احمق")
    expect(page.locator("#reason")).to_contain_text("Read by the Persian model.")
    first, second = (page.locator("#marked[dir=rtl] span").nth(place) for place in (0, 1))
    expect(second).to_have_text("احمق")
    expect(second).to_have_css("background-color", "rgba(214, 39, 40, 0.6)")
    assert first.bounding_box()["x"] > second.bounding_box()["x"]


@pytest.mark.parametrize("repeats", [5, 100])
def test_every_offending_passage_is_marked_and_links_do_not_widen_the_page(page, repeats):
    harmless = "This film 😀 is very good. A very nice day. " * repeats
    links = f"https://example.com/{'page' * 200}\n" * 8
    score(page, f"{harmless}You are a moron! {links}{harmless}This stupid dog.")
    expect(page.locator("mark")).to_have_text(["You are a moron!", "This stupid dog."])
    expect(page.locator("#problem")).to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(
    ("size", "key", "message"),
    [
        (1, "", "Enter the API key"),
        (1, "wrong", "API key not valid"),
        (1, "کلید", "API key not valid"),
        (200_001, KEY, "This text is too long"),
        (2_200_000, KEY, "This text is too long"),
    ],
)
def test_a_refusal_says_what_is_wrong(page, size, key, message):
    page.fill("#key", key)
    # Hidden, as laying out so much text would take the browser long.
    page.locator("#text").evaluate(f"x => {{ x.hidden = true; x.value = 'a'.repeat({size}) }}")
    page.click("button")
    expect(page.locator("#problem")).to_contain_text(message)


def test_the_page_asks_for_no_key_where_none_is_needed(browser, trained):
    with serving(trained) as server, browser.new_page() as page:
        page.goto(server.url)
        expect(page.locator("#key")).to_be_hidden()
        page.fill("#text", "you idiot")
        page.click("button")
        expect(page.locator("#verdict")).to_have_text("Offensive")


def test_every_example_on_the_openapi_page_works_as_it_is_prefilled(page, lenient):
    page.set_viewport_size({"width": 1000, "height": 800})
    page.goto(f"{lenient.url}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    page.locator(".auth-container input").fill(KEY)
    page.locator(".auth-container .authorize").click()
    page.locator(".auth-container .btn-done").click()
    expect(page.locator(".opblock-post")).to_have_count(3)
    for operation in page.locator(".opblock-post").all():
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        with page.expect_response(lambda response: response.request.method == "POST") as answer:
            operation.get_by_role("button", name="Execute").click()
        assert answer.value.status == 200
