-- The topics with the most uses first; with a $word, only its own.
select
    topic,
    count(*) as size,
    sum(freq) as freq,
    string_agg(word, ', ' order by rank) as words
from topics
where model = $model
group by topic
having $word is null or bool_or(word = $word)
order by sum(freq) desc, topic asc
limit $limit;
