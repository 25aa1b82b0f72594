-- Resnik's selectional association: the largest p(C | v) log2(p(C | v) / p(C)) above a noun.
insert into scores
with associations as (
    select
        classes.slot_id,
        classes.concept_id as ancestor_id,
        classes.estimate / slots.freq
        * log2((classes.estimate / slots.freq) / (class_totals.estimate / slots.total)) as score
    from slot_classes as classes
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
