-- Each noun concept's count with all below it. Every concept gets one count more, so that none
-- has infinite information content.
with own as (
    select _sense_counts.concept_id, sum(_sense_counts.estimate) as estimate
    from _sense_counts
    inner join _slots using (slot_id)
    where _slots.model_id = $model_id
    group by all
),

smoothed as (
    select _synsets.concept_id, 1 + coalesce(own.estimate, 0) as estimate
    from _synsets
    left join own using (concept_id)
)

select
    _synsets.wordnet_offset,
    sums.estimate,
    _synsets.concept_id not in (select concept_id from _hypernyms where parent_id > 0) as is_root
from accumulation(counts := smoothed, closure := _closure) as sums
inner join _synsets using (concept_id)
where _synsets.concept_id > 0
order by _synsets.wordnet_offset;
