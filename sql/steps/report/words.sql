-- The words of the explorer: the commonest of the thesaurus, or of the corpus if there is none.
with listed as (
    select word, pos, freq from vocabulary where model = $thesaurus
    union all
    select word, pos, freq
    from words
    where $thesaurus is null and pos in ('noun', 'name', 'verb', 'adj')
)

select row_number() over (order by freq desc, word asc, pos asc) - 1 as id, word, pos, freq
from listed
order by id
limit $words;
