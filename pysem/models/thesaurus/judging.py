"""Store, for each word of a thesaurus, whether the gold standards agree with its neighbours."""

from pysem.store.database import Database


def judge(db: Database, model_id: int, gold: str | None = None) -> None:
    """By one gold standard that has not judged it yet, or anew by all."""
    words = db.step("judging/single_words", model_id=model_id)
    if not gold:
        db.delete(["_judged"], "entry_id", words)
    golds = db.step("judging/golds", gold=gold)
    features = db.step("judging/features", words=words, golds=golds)
    nearest = db.step("judging/nearest", words=words)
    judged = db.query(
        "judging/judged", words=words, golds=golds, features=features, nearest=nearest
    )
    db.insert("_judged", judged)
