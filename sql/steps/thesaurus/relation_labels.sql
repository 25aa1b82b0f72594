-- The label that each relation gives to its noun, and to its predicate.
-- `grefenstette`: modifiers are bare lemmas, verbs carry their relation, and a noun gets nothing
-- from what it modifies. `both_ways`: wage-obj for the noun, and obj:war for the predicate.
-- inputs: triples, factors
with used as (
    select distinct relation from triples where $scheme <> 'none'
),

ends as (
    select kinds.*, unnest([true, false]) as is_noun from relation_kinds(named := used) as kinds
),

labelled as (
    select
        relation, is_noun, '' as prefix, grefenstette_suffix as suffix, 1 as factor
    from ends
    where
        $scheme = 'grefenstette'
        and grefenstette_suffix is not null
        and (is_noun or predicate_pos <> 'noun')
    union all
    select
        ends.relation,
        ends.is_noun,
        if(ends.is_noun, '', ends.relation || ':'),
        if(ends.is_noun, '-' || ends.relation, ''),
        coalesce(if(ends.is_noun, factors.factor, 1), 1)
    from ends
    left join factors using (relation)
    where $scheme = 'both_ways' and (ends.is_noun or not ends.is_mutual)
)

select *, ($first_label - 1 + dense_rank() over (order by prefix, suffix))::smallint as label_id
from labelled;
