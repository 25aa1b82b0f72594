with readings as (
    select word, pos, freq from _words
    where
        freq > 0
        and (
            word = $word
            or (
                not contains(word, ' ')
                and word_id in (
                    select word_id from _forms
                    where initials = left($typed, 2) and lower(form) = $typed
                )
            )
        )
    union all
    select term, 'term', freq from _terms where term = $word
)

select * from readings
where freq >= 3 or (word, pos) = ($word, $pos)
order by (word, pos) = ($word, $pos) desc, freq desc, word asc, pos asc
limit 6;
