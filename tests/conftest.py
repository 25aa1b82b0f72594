import itertools
import shutil

import pytest
from hypothesis import HealthCheck, settings

import pysem
from tests.helpers import TOY, TOY_TRIPLES, story, write_triples, write_wordnet

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("PYSEM_DB", raising=False)
        patch.delenv("PYSEM_DEBUG", raising=False)
        yield


@pytest.fixture
def new(tmp_path):
    """Makes files that do not exist yet, and removes them afterwards, since each takes 20 MB."""
    numbers = itertools.count()
    yield lambda **options: pysem.open(tmp_path / f"{next(numbers)}.duckdb", **options)
    for path in tmp_path.glob("*.duckdb"):
        path.unlink()


@pytest.fixture
def corpus(new):
    return new()


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Two documents with a year each, and every preset. Tests only read it."""
    folder = tmp_path_factory.mktemp("built")
    (folder / "text").mkdir()
    (folder / "text/early.txt").write_text(story(1) + "The king wore a crown. " * 12)
    (folder / "text/late.txt").write_text(story(2) + "We measured body mass index (BMI). " * 3)
    (folder / "years.csv").write_text("file,year\nearly.txt,1850\nlate.txt,1990\n")
    corpus = pysem.open(folder / "built.duckdb")
    corpus.run(folder / "text", metadata=folder / "years.csv")
    return corpus


@pytest.fixture
def copy(built, corpus):
    """The same, to change."""
    shutil.copyfile(built.path, corpus.path)
    return corpus


@pytest.fixture
def toy(corpus, tmp_path):
    triples = write_triples(tmp_path / "toy.csv", TOY_TRIPLES)
    corpus.add(triples, wordnet=write_wordnet(tmp_path / "wordnet", TOY))
    return corpus


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    corpus = pysem.open(tmp_path_factory.mktemp("sample") / "sample.duckdb")
    corpus.run(sample=True)
    return corpus
