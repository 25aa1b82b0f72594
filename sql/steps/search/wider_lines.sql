-- With some sentences of the same document on each side.
-- inputs: lines
with steps as (
    select
        place, document_id, sentence_id as own_id,
        sentence_id + unnest(range(-$sentences, $sentences + 1)) as sentence_id
    from lines
),

around as (
    select
        place,
        string_agg(text || ' ', '' order by sentence_id) filter (where sentence_id < own_id)
            as earlier,
        string_agg(' ' || text, '' order by sentence_id) filter (where sentence_id > own_id)
            as later
    from steps
    inner join _sentences using (sentence_id, document_id)
    group by place
)

select
    lines.* replace (
        concat(earlier, left_context) as left_context, concat(right_context, later) as right_context
    )
from lines
inner join around using (place);
