-- The preferred classes of each shown predicate in its main relations, with their nouns.
-- inputs: shown
with relations as (
    select shown.id, _slots.relation, _slots.predicate, _slots.freq
    from shown
    inner join relation_kinds(named := _slots) as _slots
        on shown.word = _slots.predicate and shown.pos = _slots.predicate_pos
    inner join _models using (model_id)
    where _models.model = $preferences
    qualify
        row_number() over (partition by shown.id order by _slots.freq desc, _slots.relation asc)
        <= 3
),

nouns as (
    select relation, predicate, concept, noun, round(sum(estimate), 4) as estimate
    from preferred_nouns
    where model = $preferences and rank <= 5
    group by all
),

examples as (
    select relation, predicate, concept, list(noun order by estimate desc, noun asc)[:5] as nouns
    from nouns
    group by all
)

select
    relations.id,
    relations.relation,
    preferences.concept,
    round(preferences.association, 1) as association,
    array_to_string(examples.nouns, ', ') as nouns,
    preferences.label
from relations
inner join preferences using (relation, predicate)
inner join examples using (relation, predicate, concept)
where preferences.model = $preferences
order by relations.id asc, relations.freq desc, relations.relation asc, preferences.rank asc;
