-- Each term as the noun of a triple whose predicate lies outside it.
-- inputs: occurrences, term_places
select
    term_places.entry_id,
    true as is_noun,
    occurrences.relation,
    occurrences.predicate_id as other_id,
    1::double as freq
from occurrences
inner join term_places
    on
        occurrences.sentence_id = term_places.sentence_id
        and occurrences.noun_position = term_places.position
where
    occurrences.predicate_position
    not between term_places.first_position and term_places.last_position;
