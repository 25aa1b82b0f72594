-- The rows that `sketches` would have for a word, if it stood only at these places.
-- inputs: places
with own as (
    select
        _places.relation,
        _places.role,
        _places.collocate,
        _places.collocate_pos,
        _places.collocate_freq
    from _places
    semi join places using (sentence_id, position)
    where _places.kind = 'pair' and _places.word = $word and _places.pos = $pos
),

counts as (
    select
        $word as word,
        $pos as pos,
        (select count(*) from places) as word_freq,
        own.*,
        count(*)::double as freq
    from own
    group by all
)

select * from sketch(collocations := counts);
