-- Where the text has one of WordNet's compounds, a count moves from cream to ice cream.
-- inputs: occurrences, mentions
with compounds as (
    select
        sentence_id,
        position,
        arg_max(term, (word_count, words_after)) as term,
        arg_max(position + words_after, (word_count, words_after)) as last_position,
        max(word_count) as word_count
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
        not between compounds.last_position - compounds.word_count + 1 and compounds.last_position
)

select relation, predicate_id, term as noun, 1::double as freq from moved
union all
select moved.relation, moved.predicate_id, _words.word, -1
from moved
inner join _words on moved.noun_id = _words.word_id;
