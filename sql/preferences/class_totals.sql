-- F(c): the count at or below each concept, for each relation. The closure has one row for a
-- concept and an ancestor however many paths join them, so the concept counts once.
create or replace temp table class_totals as
with own as (
    select relation_id, concept_id, sum(initial) as initial, sum(estimate) as estimate
    from split
    group by all
)

select
    own.relation_id,
    _closure.ancestor_id as concept_id,
    sum(own.initial) as initial,
    sum(own.estimate) as estimate
from own
inner join _closure using (concept_id)
group by all;
