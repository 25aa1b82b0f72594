-- Where the text has one of WordNet's compounds, a count moves from cream to ice cream.
-- inputs: occurrences, mentions
with compounds as (
    select sentence_id, position, max(word_count) as word_count, arg_max(term, word_count) as term
    from mentions
    semi join (select word from _senses where pos = 'noun') as entries on term = entries.word
    group by all
),

moved as (
    select occurrences.relation, occurrences.predicate_id, occurrences.noun_id, compounds.term
    from occurrences
    inner join compounds
        on
            occurrences.sentence_id = compounds.sentence_id
            and occurrences.noun_position = compounds.position
    where
        occurrences.predicate_position
        not between compounds.position - compounds.word_count + 1 and compounds.position
)

select relation, predicate_id, term as noun, 1::double as freq from moved
union all
select moved.relation, moved.predicate_id, _words.word, -1
from moved
inner join _words on moved.noun_id = _words.word_id;
