import inspect
import re
from pathlib import Path

import pytest

import pysem
from docs.generate import PAGES
from tests.helpers import rows

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
def test_generated_pages_are_current(page):
    assert (ROOT / "docs" / page).read_text(encoding="utf-8") == PAGES[page](), "run `make docs`"


@pytest.mark.parametrize("query", blocks("cookbook.md", "sql"), ids=lambda query: query[:30])
def test_every_cookbook_query_finds_something_in_the_sample(sample, query):
    assert rows(sample, query)


def test_the_python_example_runs_and_every_method_is_listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(blocks("python.md", "python")), names)
    assert names["neighbours"]["neighbour"][0] == "cheese"
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    methods = [name for name, _ in inspect.getmembers(pysem.Corpus) if not name.startswith("_")]
    assert [name for name in methods if f"`{name}`" not in page] == []


def test_links_resolve():
    for page in [ROOT / "README.md", ROOT / "data/README.md", *ROOT.glob("docs/*.md")]:
        targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [target for target in targets if not (page.parent / target).exists()] == []
