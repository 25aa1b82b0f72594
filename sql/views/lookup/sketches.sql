-- One row for each collocate of each word in each relation, seen from both ends.
-- role: The word's part: a triple's noun or predicate; in other relations, head or dependent.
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
    union all
    select word_id, other_id, relation, role, 1
    from _link_ends
    anti join _repeats using (sentence_id)
),

in_words as (
    select
        own.word,
        own.pos,
        own.freq as word_freq,
        both_ends.relation,
        both_ends.role,
        sum(both_ends.freq) as freq,
        others.word as collocate,
        others.pos as collocate_pos,
        others.freq as collocate_freq
    from both_ends
    inner join _words as own using (word_id)
    inner join _words as others on both_ends.other_id = others.word_id
    group by all
)

select * from sketch(collocations := in_words);
