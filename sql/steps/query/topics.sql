-- The topics with the most uses first; with a $word, only its own.
with own as (
    select topic, word, rank, freq from topics where model = $model
),

shown as (
    select topic, count(*) as size, sum(freq) as freq
    from own
    group by topic
    having $word is null or bool_or(word = $word)
    order by sum(freq) desc, topic asc
    limit $limit
)

select shown.*, string_agg(own.word, ', ' order by own.rank) as words
from shown
inner join own using (topic)
group by all
order by shown.freq desc, shown.topic asc;
