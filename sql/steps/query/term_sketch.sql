-- The rows that `sketches` would have for a term: its noun's triples with words outside the term.
with counts as (
    select _occurrences.relation, _occurrences.predicate_id as word_id, count(*)::double as freq
    from _mentions
    inner join _occurrences
        on
            _mentions.sentence_id = _occurrences.sentence_id
            and _mentions.position = _occurrences.noun_position
    anti join _repeats on _mentions.sentence_id = _repeats.sentence_id
    where
        _mentions.term = $term
        and _mentions.position + _mentions.words_after - _occurrences.predicate_position
        not between 0 and _mentions.word_count - 1
    group by all
),

in_words as (
    select
        _terms.term as word,
        'term' as pos,
        _terms.freq as word_freq,
        counts.relation,
        'noun' as role,
        counts.freq,
        _words.word as collocate,
        _words.pos as collocate_pos,
        _words.freq as collocate_freq
    from counts
    inner join _words using (word_id)
    inner join _terms on _terms.term = $term
)

select * from sketch(collocations := in_words);
