-- What the user may have meant to type.
-- inputs: among
select word
from among
where
    abs(length(word) - length($typed)) <= 3
    and jaro_winkler_similarity(lower(word), $typed) > 0.8
    and word <> $typed
group by word
order by damerau_levenshtein(lower(word), $typed) asc, max(freq) desc, word asc
limit 4;
