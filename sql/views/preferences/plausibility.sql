-- One row for each predicate and each noun of an `informed` model, seen together or not: the
-- score of `pysem score`, and its seven parts. Needs a filter on predicate and noun.
-- pair: The log of how often the two were seen together.
-- like_classes: The log of how much more than chance the predicate takes the noun's classes.
-- like_nouns: The same for the noun's thesaurus neighbours.
-- like_pairs: The same for those neighbours with the predicate's neighbours.
-- noun_here: The log of how common the noun is in this relation.
-- noun_elsewhere: The log of how common it is in the others.
-- predicate_size: The log of how common the predicate is in this relation.
-- score: A weighted sum of the seven; higher is more plausible.
with every_pair as not materialized (
    select
        _models.model,
        _slots.relation,
        _slots.predicate,
        _nouns.noun,
        _models.model_id,
        _slots.relation_id,
        _slots.slot_id,
        _nouns.noun_id
    from _models
    inner join _slots using (model_id)
    inner join _nouns using (model_id)
    where _models.scoring = 'plausibility'
)

select * from plausibility(asked := every_pair);
