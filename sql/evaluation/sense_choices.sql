-- Each sense of each tagged noun, with the model's count for it in that triple, and in all.
with own as (
    select slot_id, noun_id, concept_id, estimate
    from _sense_counts
    where noun_id in (select noun_id from asked)
),

overall as (
    select noun_id, concept_id, sum(estimate) as estimate from own group by all
)

select
    asked.row_id,
    _synsets.concept,
    asked_senses.sense_number,
    own.estimate is not null as is_seen,
    coalesce(own.estimate, overall.estimate, 0) as estimate
from asked
inner join asked_senses using (noun)
inner join _synsets using (concept_id)
left join own using (slot_id, noun_id, concept_id)
left join overall using (noun_id, concept_id)
order by asked.row_id, asked_senses.sense_number;
