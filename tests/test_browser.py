"""The workbench and the report, in Chromium."""

import csv
import shutil

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers import rows, story
from tests.serving import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
EARLY, LATE = '[["year","<=","1900"]]', '[["year",">=","1950"]]'
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise no error and ask nothing of any other place."""
    problems, context = [], browser.new_context(viewport={"width": 320, "height": 700})

    def visit(url):
        page, own = context.new_page(), (url.split("#")[0], "data:", "blob:")
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(own) or problems.append(request))
        page.goto(url)
        return page

    yield visit
    context.close()
    assert problems == []


@pytest.fixture(scope="module")
def urls(built, tmp_path_factory):
    report = tmp_path_factory.mktemp("report") / "r.html"
    built.report(report, title="Meals <b>and</b> roads")
    with serving(built) as server:
        yield {"served": server.url, "report": report.as_uri()}


def search(page, query):
    page.fill("#search", query)
    page.press("#search", "Enter")


def settled(page):
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    assert page.locator(".problem").all_inner_texts() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("kind", ["served", "report"])
def test_a_reader_goes_from_a_form_to_a_collocate_to_its_lines_and_back(visit, urls, built, kind):
    page = visit(urls[kind])
    expect(page.locator(".lead")).to_contain_text("2 documents")
    search(page, "Breads" if kind == "served" else "Bread")
    expect(page.locator("h1")).to_have_text("breadnoun")
    expect(page.locator(".senses")).to_contain_text("bread, a kind of")
    expect(page.locator(".similar")).to_contain_text("cheese")
    settled(page)
    row = page.locator(".sketch tr", has=page.get_by_role("link", name="cook", exact=True))
    row.get_by_title("Show the lines").click()
    total = built.lines("bread", relation="obj", with_word="cook").attrs["total"]
    expect(page.locator(".total")).to_contain_text(f"{total} lines")
    expect(page.locator(".lines")).to_contain_text("cooked the")
    page.reload()
    expect(page.locator(".total")).to_contain_text(f"{total} lines")
    page.go_back()
    row.get_by_role("link", name="cook", exact=True).click()
    expect(page.locator("h1")).to_have_text("cookverb")
    expect(page.locator(".tree").first).to_contain_text("× chance")
    assert page.title().startswith("cook · ")
    settled(page)
    search(page, "xylophone")
    expect(page.locator(".problem")).to_contain_text("xylophone")
    expect(page.locator("h1")).to_have_count(0)


@pytest.mark.parametrize("kind", ["served", "report"])
def test_suggestions_are_chosen_by_keyboard_and_a_term_has_collocations(visit, urls, kind):
    page = visit(urls[kind])
    settled(page)
    page.keyboard.press("/")
    page.keyboard.type("interest r")
    expect(page.get_by_role("option").first).to_contain_text("interest rate")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("interest rateterm")
    expect(page.locator(".sketch")).to_contain_text("low")


def test_the_report_has_its_title_and_says_what_it_leaves_out(visit, urls):
    page = visit(urls["report"])
    expect(page.locator("h1")).to_have_text("Meals <b>and</b> roads")
    expect(page.locator("main")).to_contain_text("What this report leaves out")


def test_every_page_loads_on_a_phone(visit, urls):
    pages = {
        "freq": "Evenness",
        "freq?query=eat&by=year": "1850",
        "collocates?query=bread": "logDice",
        "ngrams": "low interest rate",
        "terms": "interest rate",
        f"keywords?where={EARLY}": "crown",
        "topics": "wine",
        f"compare?word=bread&where={EARLY}&versus={LATE}": "object of",
        "diff?word=bread&other=wine": "Typical of wine",
        "quality": "Roget",
    }
    for address, text in pages.items():
        page = visit(f"{urls['served']}#/{address}")
        expect(page.locator("main")).to_contain_text(text)
        settled(page)
        page.close()


def test_the_concordance_filters_sorts_pages_opens_and_downloads(visit, urls, built):
    page = visit(urls["served"])
    search(page, '[lemma="eat"] []{0,2} [pos="noun"]')
    expect(page.locator(".kwic summary")).to_have_count(40)
    page.get_by_label("Texts: filter by").select_option("year")
    page.get_by_label("year to").fill("1900")
    page.get_by_role("button", name="Apply").click()
    total = built.count('[lemma="eat"] []{0,2} [pos="noun"]', where="year <= 1900")
    expect(page.locator(".total")).to_contain_text(f"{total} lines")
    page.locator("[name=sort]").select_option("match")
    page.get_by_role("link", name="Next →").click()
    expect(page.locator(".pager")).to_contain_text(f"41 to {min(total, 80)}")
    page.locator(".kwic summary").first.click()
    expect(page.locator(".passage").first).to_contain_text("year: 1850")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    with open(download.value.path(), encoding="utf-8-sig") as file:
        matches = [row["keyword"] for row in csv.DictReader(file)]
    assert len(matches) == total and matches == sorted(matches)


def test_synonyms_are_reviewed_by_keyboard_and_a_busy_file_is_waited_for(visit, copy):
    first, second = copy.candidates()[["word", "other"]].values[:2]
    with serving(copy) as server:
        page = visit(f"{server.url}#/review")
        expect(page.locator(".desk")).to_be_focused()
        page.keyboard.press("a")
        expect(page.locator("main")).to_contain_text("Saved. 1 of")
        page.keyboard.press("r")
        expect(page.locator("main")).to_contain_text("Saved. 2 of")
        assert sorted(rows(copy, "select word, other, decision from reviews")) == sorted(
            [(*first, "accept"), (*second, "reject")]
        )
        with duckdb.connect(copy.path):
            search(page, "bread")
            expect(page.locator(".problem")).to_contain_text("busy")
        expect(page.locator("h1")).to_have_text("breadnoun")


def test_corpus_text_stays_text(visit, corpus, tmp_path):
    markup = "</script><img src=x onerror=alert(1)><!--"
    corpus.add([{"text": story(1, 20), "by": markup}, {"text": f"The crown {markup} shone."}])
    corpus.report(tmp_path / "r.html")
    with serving(corpus) as server:
        for url in (server.url, (tmp_path / "r.html").as_uri()):
            page = visit(url)
            expect(page.locator("main")).to_contain_text(markup)
            search(page, "crown")
            expect(page.locator(".lines")).to_contain_text(markup)
            assert page.locator("img").count() == 0
