-- Each sense of each tagged noun, with the model's count for it in that triple, and in all.
-- inputs: asked
with own as (
    select slot_id, noun_id, concept_id, estimate
    from _sense_counts
    where noun_id in (select noun_id from asked)
),

overall as (
    select noun_id, concept_id, sum(estimate) as estimate from own group by all
)

select
    choices.row_id,
    _synsets.concept,
    choices.sense_number,
    count(own.estimate) over (partition by choices.row_id) > 0 as is_seen,
    coalesce(if(is_seen, own.estimate, overall.estimate), 0) as estimate
from noun_senses(spelled := asked) as choices
inner join _synsets using (concept_id)
left join own using (slot_id, noun_id, concept_id)
left join overall using (noun_id, concept_id)
order by choices.row_id, choices.sense_number;
