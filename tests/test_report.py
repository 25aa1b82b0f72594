import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import story

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


def visit(browser, path, width=1280):
    page, problems = browser.new_page(viewport={"width": width, "height": 800}, offline=True), []
    page.on("pageerror", problems.append)
    page.on(
        "request",
        lambda request: request.url.startswith(("file:", "data:")) or problems.append(request),
    )
    page.goto(path.as_uri())
    return page, problems


@pytest.mark.parametrize("width", [1280, 375])
def test_the_samples_report_answers_offline(browser, sample, tmp_path, width):
    sample.report(tmp_path / "r.html")
    assert (tmp_path / "r.html").stat().st_size < 15e6
    page, problems = visit(browser, tmp_path / "r.html", width)
    page.fill("#search", "build")
    assert page.locator(".tree").count() == 3
    assert "built" in page.inner_text("#word") or "building" in page.inner_text("#word")
    page.locator("#word a", has_text="construct").first.click()
    page.locator(".headword", has_text="construct").wait_for()
    assert page.locator("svg").count() == 3
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert problems == []


def test_corpus_text_stays_text(browser, corpus, tmp_path):
    markup = "</script><img src=x onerror=alert(1)><!--"
    corpus.add(texts=[story(1, 20), f"The crown {markup} shone."])
    corpus.report(tmp_path / "r.html")
    page, problems = visit(browser, tmp_path / "r.html")
    page.fill("#search", "crown")
    assert markup in page.inner_text("#word")
    assert (page.locator("img").count(), problems) == (0, [])
