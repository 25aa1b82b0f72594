-- How plausible a noun is in a slot: a weighted sum of logs. A pair counts by the square root of
-- its frequency. Each ratio is observed over expected, kept from zero by a tenth of chance.
-- benchmarks/plausibility_weights.py fits the seven weights.
-- `asked` has model, relation, predicate and noun, with model_id, relation_id, slot_id and noun_id.
-- The four names are in each `group by` so that a filter on them reaches the joins.
-- `nouns` has each of its model, noun and noun_id once.
-- inputs: asked, nouns
with seen as (
    select _slots.relation_id, _pairs.slot_id, _pairs.noun_id, sqrt(_pairs.freq) as weight
    from _pairs
    inner join _slots using (slot_id)
    where _slots.model_id in (select model_id from _models where scoring = 'plausibility')
),

noun_weights as (
    select relation_id, noun_id, sum(weight) as weight from seen group by all
),

slot_weights as (
    select
        slot_id,
        sum(weight) as weight,
        sum(weight) / sum(sum(weight)) over (partition by relation_id) as share
    from seen
    group by slot_id, relation_id
),

-- The noun's thesaurus neighbours. A frequent one counts for no more than a rare one.
like_nouns as (
    select
        asked.* exclude (noun_id),
        _nouns.noun_id,
        pow(near.score, 2) / (noun_weights.weight + 10) as factor,
        noun_weights.weight
    from asked
    inner join _consulted_neighbours as near
        on asked.model_id = near.model_id and asked.noun = near.word
    inner join _nouns on near.model_id = _nouns.model_id and near.neighbour = _nouns.noun
    inner join noun_weights
        on
            (asked.relation_id::bigint << 32) + _nouns.noun_id
            = (noun_weights.relation_id::bigint << 32) + noun_weights.noun_id
    where near.pos in ('noun', 'name')
),

-- Likewise the predicate's; and the slot itself.
like_slots as (
    select
        own.slot_id,
        theirs.slot_id as other_id,
        false as is_itself,
        pow(near.score, 2) / (slot_weights.weight + 10) as factor,
        slot_weights.share
    from relation_kinds(named := _slots) as own
    inner join _consulted_neighbours as near
        on
            own.model_id = near.model_id
            and own.predicate = near.word
            and own.predicate_pos = near.pos
    inner join _slots as theirs
        on own.relation_id = theirs.relation_id and near.neighbour = theirs.predicate
    inner join slot_weights on theirs.slot_id = slot_weights.slot_id
    union all
    select slot_id, slot_id, true, 1, share from slot_weights
),

-- Does the predicate take nouns like this one? And do the predicates like it?
by_neighbours as (
    select
        model,
        relation,
        predicate,
        noun,
        sum(observed) filter (where is_itself) / sum(expected) filter (where is_itself) as own,
        sum(observed) filter (where not is_itself) / sum(expected) filter (where not is_itself)
            as others
    from (
        select
            like_nouns.*,
            like_slots.is_itself,
            like_nouns.factor * like_slots.factor * coalesce(seen.weight, 0) as observed,
            like_nouns.factor * like_slots.factor * like_nouns.weight * like_slots.share as expected
        from like_nouns
        inner join like_slots using (slot_id)
        left join seen on like_slots.other_id = seen.slot_id and like_nouns.noun_id = seen.noun_id
    )
    group by all
),

-- The noun's senses or places, by the corpus's use of them and by their prior.
priors as (
    select
        model,
        noun,
        concept_id,
        prior_weight / sum(prior_weight) over (partition by model, noun) as prior
    from (
        select model, noun, concept_id, prior_weight from noun_senses(spelled := nouns)
        union all
        select nouns.model, nouns.noun, _priors.concept_id, _priors.prior
        from nouns
        inner join _priors using (noun_id)
        semi join _placements on nouns.noun = _placements.word
    )
),

usage as (
    select nouns.model, nouns.noun, counts.concept_id, sum(counts.estimate) as estimate
    from nouns
    inner join _sense_counts as counts using (noun_id)
    group by all
),

own_senses as (
    select
        priors.model,
        priors.noun,
        priors.concept_id,
        coalesce(usage.estimate, 0) + priors.prior as estimate
    from priors
    left join usage using (model, noun, concept_id)
),

slot_senses as (
    select
        slots.model,
        slots.relation,
        slots.predicate,
        counts.concept_id,
        counts.estimate / sqrt(counts.freq) as weight
    from (select distinct model, relation, predicate, slot_id from asked) as slots
    inner join _sense_counts as counts using (slot_id)
),

-- Does the predicate take the noun's classes? Every level of the hierarchy has a like say.
by_classes as (
    select
        asked.model,
        asked.relation,
        asked.predicate,
        asked.noun,
        sum(own.estimate * coalesce(taken.weight, 0) / (_class_totals.weight + 30))
        / sum(own.estimate * _class_totals.weight / (_class_totals.weight + 30)) as rate
    from asked
    inner join accumulation(counts := own_senses, closure := _closure) as own using (model, noun)
    inner join _class_totals
        on
            (asked.relation_id::bigint << 32) + own.concept_id
            = (_class_totals.relation_id::bigint << 32) + _class_totals.concept_id
    left join accumulation(counts := slot_senses, closure := _closure) as taken
        on
            asked.model = taken.model
            and asked.relation = taken.relation
            and asked.predicate = taken.predicate
            and own.concept_id = taken.concept_id
    group by all
),

evidence as (
    select
        asked.model,
        asked.relation,
        asked.predicate,
        asked.noun,
        ln(1 + coalesce(seen.weight, 0)) as pair,
        ln(0.1 + 0.9 * coalesce(by_classes.rate / slot_weights.share, by_neighbours.own, 1))
            as like_classes,
        ln(0.1 + 0.9 * coalesce(by_neighbours.own, 1)) as like_nouns,
        ln(0.1 + 0.9 * coalesce(by_neighbours.others, 1)) as like_pairs,
        ln(1 + coalesce(noun_weights.weight, 0)) as noun_here,
        ln(1 + coalesce(everywhere.weight, 0) - coalesce(noun_weights.weight, 0)) as noun_elsewhere,
        ln(1 + slot_weights.weight) as predicate_size
    from asked
    inner join slot_weights using (slot_id)
    left join seen using (relation_id, slot_id, noun_id)
    left join noun_weights using (relation_id, noun_id)
    left join (select noun_id, sum(weight) as weight from noun_weights group by all) as everywhere
        using (noun_id)
    left join by_neighbours using (model, relation, predicate, noun)
    left join by_classes using (model, relation, predicate, noun)
)

select
    *,
    0.5 * pair + 0.75 * like_classes + 0.2 * like_nouns + 0.3 * like_pairs
    + 0.7 * noun_here - 0.3 * noun_elsewhere + 0.1 * predicate_size as score
from evidence;
