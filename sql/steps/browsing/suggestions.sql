-- The words that the typed text is a form of, and then those that begin with it.
with found as (
    select
        word,
        pos,
        freq,
        lower(word) = $typed
        or (
            not contains(word, ' ')
            and word_id in (
                select word_id from _forms where initials = left($typed, 2) and lower(form) = $typed
            )
        ) as is_exact
    from _words
    where freq > 0 and pos <> 'punct' and (is_exact or starts_with(lower(word), $typed))
    union all
    select term, 'term', freq, term = $typed from _terms where starts_with(term, $typed)
)

select word, pos, freq from found
order by is_exact and freq >= 3 desc, freq desc, word asc, pos asc
limit 8;
