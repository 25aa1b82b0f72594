"""Group a thesaurus's nouns into topics, by letting each join the group of its neighbours."""

from pysem.store.database import Database

NEIGHBOURS = 40
ROUNDS = 8
LEAST_WORDS = 3


def find_topics(db: Database, model_id: int) -> None:
    words = db.step("topics/words", model_id=model_id)
    links = db.step("topics/links", words=words, rank=NEIGHBOURS)
    groups = db.step("topics/first_groups", links=links)
    for _ in range(ROUNDS):
        groups = db.step("topics/joined", links=links, groups=groups)
    db.delete(["_topics"], "entry_id", words)
    ranked = db.query("topics/ranked", words=words, links=links, groups=groups, least=LEAST_WORDS)
    db.insert("_topics", ranked)
