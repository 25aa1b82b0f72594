-- Resnik's selectional association: the largest p(C | v) log2(p(C | v) / p(C)) above a noun.
insert into scores
with classes as (
    select
        split.slot_id,
        split.relation_id,
        _closure.ancestor_id as concept_id,
        sum(split.estimate) as estimate
    from split
    inner join _closure using (concept_id)
    where split.slot_id in (select slot_id from asked)
    group by all
),

associations as (
    select
        classes.slot_id,
        classes.concept_id as ancestor_id,
        classes.estimate / slots.freq
        * log2((classes.estimate / slots.freq) / (class_totals.estimate / slots.total)) as score
    from classes
    inner join slots using (slot_id)
    inner join
        class_totals
        on
            classes.relation_id = class_totals.relation_id
            and classes.concept_id = class_totals.concept_id
)

select asked.row_id, max(associations.score) as score
from asked
inner join asked_senses using (noun)
inner join _closure using (concept_id)
inner join associations using (slot_id, ancestor_id)
group by all;
