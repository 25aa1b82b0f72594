-- For each sense, the best example among the uses that are surest to have it.
-- inputs: tokens
with surest as (
    select * from tokens
    qualify
        row_number() over (partition by concept order by confidence desc, hash(sentence_id) asc)
        <= 40
),

candidates as (
    select surest.*, _sentences.text
    from surest
    inner join _sentences using (sentence_id)
)

select concept, arg_max(text, (quality * confidence ** 2, text)) as example
from example_quality(quoted := candidates)
group by all;
