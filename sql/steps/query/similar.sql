-- The lists of the $words, whose parts of speech are $kinds. `lists` is like `similar_words`.
-- inputs: lists
with asked as (
    select unnest($words) as word, unnest($kinds) as pos, generate_subscripts($words, 1) as place
)

select lists.* exclude (model), asked.place
from lists
inner join asked using (word, pos)
where
    lists.model = $model
    and lists.word in $words
    and ($among is null or list_contains($among, lower(lists.neighbour)))
qualify row_number() over (partition by asked.place order by lists.rank) <= $limit;
