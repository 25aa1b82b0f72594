-- The commonest content words and terms of the whole corpus.
with listed as (
    select word, pos, freq from words where pos in ('noun', 'name', 'verb', 'adj', 'adv')
    union all
    select term, 'term', freq from _terms anti join words on term = word
)

select row_number() over (order by freq desc, word asc, pos asc) - 1 as id, word, pos, freq
from listed
order by id
limit $words;
