-- Where each word stands, each term ends, and each occurrence or link has either of its ends.
with both_ends as (
    select
        noun_id as word_id,
        predicate_id as other_id,
        relation,
        'noun' as role,
        sentence_id,
        noun_position as position,
        predicate_position as other_position
    from _occurrences
    union all
    select
        predicate_id, noun_id, relation, 'predicate', sentence_id, predicate_position, noun_position
    from _occurrences
    where relation not in (select name from _relations where is_mutual)
    union all
    select * from _link_ends
)

select
    'word' as kind,
    _words.word,
    _words.pos,
    null::varchar as relation,
    null::varchar as collocate,
    _tokens.sentence_id,
    _tokens.position,
    null::varchar as role,
    null::varchar as collocate_pos,
    null::smallint as other_position,
    _words.word_id
from _words
inner join _forms using (word_id)
inner join _tokens using (form_id)
union all
select
    'term', _terms.term, 'noun', null, null, _mentions.sentence_id, _mentions.position,
    null, null, null, null
from _terms
inner join _mentions using (noun_id, term)
union all
select
    'pair',
    own.word,
    own.pos,
    both_ends.relation,
    others.word,
    both_ends.sentence_id,
    both_ends.position,
    both_ends.role,
    others.pos,
    both_ends.other_position,
    both_ends.word_id
from both_ends
inner join _words as own using (word_id)
inner join _words as others on both_ends.other_id = others.word_id;
