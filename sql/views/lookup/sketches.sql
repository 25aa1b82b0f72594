-- One row for each collocate of each word in each relation, seen from both ends.
-- role: Whether the word is the triple's noun or its predicate.
-- heading: The relation and the role in words, such as `object of`.
-- collocate: The word at the other end.
-- collocate_pos: Its part of speech.
-- freq: How often the two stand in the relation.
-- log_dice: 14 + log2(2 freq / (f(word) + f(collocate))), with f from `words`.
with both_ends as (
    select noun_id as word_id, predicate_id as other_id, relation, 'noun' as role, freq
    from _triples
    union all
    select predicate_id, noun_id, relation, 'predicate', freq
    from _triples
    where relation <> 'and_or'
)

select
    own.word,
    own.pos,
    both_ends.relation,
    both_ends.role,
    case concat(both_ends.role, ' ', split_part(both_ends.relation, '_', 1))
        when 'noun subj' then 'subject of'
        when 'noun obj' then 'object of'
        when 'noun iobj' then 'indirect object of'
        when 'noun amod' then 'adjectives'
        when 'noun pred' then 'is'
        when 'noun compound' then 'noun modifiers'
        when 'noun poss' then 'possessors'
        when 'noun and' then 'and/or'
        when 'noun prep' then 'verbs ' || substr(both_ends.relation, 6) || ' ~'
        when 'noun nmod' then '~ ' || substr(both_ends.relation, 6) || ' …'
        when 'predicate subj' then 'subjects'
        when 'predicate obj' then 'objects'
        when 'predicate iobj' then 'indirect objects'
        when 'predicate pred' then 'said of'
        when 'predicate poss' then 'possesses'
        when 'predicate prep' then '~ ' || substr(both_ends.relation, 6) || ' …'
        when 'predicate nmod' then '… ' || substr(both_ends.relation, 6) || ' ~'
        else 'modifies'
    end as heading,
    others.word as collocate,
    others.pos as collocate_pos,
    both_ends.freq,
    14 + log2(2 * both_ends.freq / (own.freq + others.freq)) as log_dice
from both_ends
inner join _words as own using (word_id)
inner join _words as others on both_ends.other_id = others.word_id;
