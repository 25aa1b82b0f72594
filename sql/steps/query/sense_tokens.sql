-- A noun's tokens with their senses; with a $predicate or a $relation, only those that have it.
select own.sentence_id, own.position, own.concept, own.confidence
from token_senses as own
anti join _repeats using (sentence_id)
where
    own.model = $model
    and own.noun = $noun
    and (
        ($predicate is null and $relation is null)
        or (own.sentence_id, own.position) in (
            select (sentence_id, noun_position)
            from occurrences
            where
                noun = $noun
                and ($predicate is not null or $relation is not null)  -- or they are read in vain
                and ($predicate is null or predicate = $predicate)
                and ($relation is null or relation = $relation)
        )
    );
