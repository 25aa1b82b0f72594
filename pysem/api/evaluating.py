"""The operations that score the models."""

from pysem.api.base import Base, Result
from pysem.arguments import (
    Names,
    TableLike,
    as_list,
    as_table,
    table_name,
)
from pysem.evaluation.hit_rates import hit_rates
from pysem.models import registry


class Evaluating(Base[Result]):
    def evaluate(
        self,
        *,
        ranks: str | None = None,
        model: Names = None,
        gold: str | None = None,
        pos: str = "noun",
    ) -> Result:
        """Hit rates by frequency band, each tested against the best of the other models."""
        with self._reading() as db:
            return self._result(hit_rates(db, ranks, as_list(model), gold, pos))

    def evaluate_gold(
        self, table: TableLike, name: str | None = None, *, pos: str = "noun"
    ) -> Result:
        """Store a gold standard (`word, topic` or `word, definition`), and score by it."""
        from pysem.evaluation.golds import add_gold

        name = name or table_name(table).split(".")[0]
        with self._writing() as db:
            registry.find(db, "thesaurus", None)
            add_gold(db, as_table(table), name)
            return self._result(hit_rates(db, "all", [], name, pos))

    def evaluate_ratings(
        self, table: TableLike, *, model: Names = None, pos: str = "noun"
    ) -> Result:
        """Correlate thesauruses with ratings of word pairs: `word1, word2, rating`."""
        from pysem.evaluation.bench import ratings

        with self._writing() as db:
            chosen = registry.use_several(db, "thesaurus", as_list(model))
            return self._result(ratings(db, as_table(table), table_name(table), chosen, pos))

    def evaluate_plausibility(self, table: TableLike, *, model: Names = None) -> Result:
        """Correlate `score` with ratings of triples: `noun, relation, predicate, rating`."""
        from pysem.evaluation.bench import plausibility

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model))
            return self._result(plausibility(db, as_table(table), table_name(table), chosen))

    def evaluate_senses(self, table: TableLike, *, model: Names = None) -> Result:
        """Check the chosen senses against CoNLL-U, or `noun, relation, predicate, concept`."""
        from pysem.evaluation.senses import senses

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model))
            return self._result(senses(db, as_table(table), table_name(table), chosen))

    def evaluate_pseudo(self, *, model: Names = None, pairs: int = 3000, seed: int = 0) -> Result:
        """Pseudo-disambiguation of held-out verb-object pairs, beside two baselines."""
        from pysem.evaluation.bench import pseudo

        with self._writing() as db:
            chosen = registry.use_several(db, "preferences", as_list(model) or [None])
            return self._result(pseudo(db, chosen, pairs, seed))
