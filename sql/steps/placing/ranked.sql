-- inputs: words, terms
with places as (
    select word, concept_id, round(score, 2) as score from words
    union all
    select word, concept_id, round(score, 2) from terms where word not in (select word from words)
)

select *, row_number() over (partition by word order by score desc, concept_id asc) as rank
from places
qualify rank = 1 or (rank <= $most and score >= $least)
order by word, rank;
