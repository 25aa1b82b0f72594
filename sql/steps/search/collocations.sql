-- The rows that `sketches` would have for a word, if the corpus were only this part of it. Imported
-- triples count if $word is not null.
-- inputs: pairs, hits, imported, forms
with own_imported as (
    select imported.relation, imported.role, others.word, others.pos, imported.freq
    from imported
    inner join _words as own using (word_id)
    inner join _words as others on imported.other_id = others.word_id
    where own.word = $word and own.pos = $pos
),

every_pair as (
    select relation, role, collocate, collocate_pos, count(*)::double as freq
    from pairs
    group by all
    union all
    select * from own_imported where relation = coalesce($relation, relation)
),

collocates as (
    select every_pair.*, _words.word_id
    from every_pair
    inner join
        _words
        on every_pair.collocate = _words.word and every_pair.collocate_pos = _words.pos
),

word_counts as (
    select word_id, sum(freq) as freq
    from (select word_id, freq from forms union all select word_id, freq from imported)
    semi join collocates using (word_id)
    group by all
),

counts as (
    select
        '' as word,
        '' as pos,
        (select count(*) from hits
        )
        + (select coalesce(sum(freq), 0) from own_imported
        ) as word_freq,
        every_pair.relation,
        every_pair.role,
        every_pair.collocate,
        arg_max(collocate_pos, (every_pair.freq, collocate_pos)) as collocate_pos,
        sum(every_pair.freq) as freq,
        arg_max(word_counts.freq, (every_pair.freq, collocate_pos)) as collocate_freq
    from collocates as every_pair
    inner join word_counts using (word_id)
    group by every_pair.relation, every_pair.role, every_pair.collocate
)

select *, (select any_value(word_freq) from counts) as word_freq
from sketch(collocations := counts);
