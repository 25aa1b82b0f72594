-- The `informed` score: a weighted sum of logs. A pair counts by the square root of its
-- frequency, and each ratio is observed over expected, kept from zero by a tenth of chance.
create or replace temp table seen as
select slots.relation_id, _pairs.slot_id, _pairs.noun_id, sqrt(_pairs.freq) as weight
from _pairs
inner join slots using (slot_id);

create or replace temp table noun_weights as
select relation_id, noun_id, sum(weight) as weight from seen group by all;

create or replace temp table slot_weights as
select
    slot_id,
    sum(weight) as weight,
    sum(weight) / sum(sum(weight)) over (partition by relation_id) as share
from seen
group by slot_id, relation_id;

-- The asked nouns' and predicates' thesaurus neighbours. A frequent one counts for no more
-- than a rare one.
create or replace temp table like_nouns as
select
    words.relation_id,
    words.noun,
    nouns.noun_id,
    pow(_kin.weight, 2) / (noun_weights.weight + 10) as factor,
    noun_weights.weight
from (select distinct relation_id, noun from asked) as words
inner join _kin on words.noun = _kin.word
inner join nouns on _kin.other = nouns.noun
inner join noun_weights using (relation_id, noun_id)
where _kin.model_id = $model_id and _kin.pos in ('noun', 'name');

create or replace temp table like_slots as
select
    words.relation_id,
    words.predicate,
    slots.slot_id,
    pow(_kin.weight, 2) / (slot_weights.weight + 10) as factor,
    slot_weights.share
from (select distinct relation_id, relation, predicate from asked) as words
inner join
    _kin
    on words.predicate = _kin.word and _kin.pos = if(words.relation = 'amod', 'adj', 'verb')
inner join slots on words.relation_id = slots.relation_id and _kin.other = slots.predicate
inner join slot_weights using (slot_id)
where _kin.model_id = $model_id;

-- The classes above each asked noun, by the corpus's use of its senses and WordNet's prior.
create or replace temp table noun_classes as
with usage as (
    select nouns.noun, _sense_counts.concept_id, sum(_sense_counts.estimate) as estimate
    from _sense_counts
    inner join nouns using (noun_id)
    where nouns.noun in (select noun from asked)
    group by all
),

priors as (
    select noun, concept_id, tag_count + 1 / sense_number as prior from asked_senses
),

shares as (
    select
        priors.noun,
        priors.concept_id,
        coalesce(usage.estimate, 0)
        + priors.prior / sum(priors.prior) over (partition by priors.noun) as share
    from priors
    left join usage using (noun, concept_id)
)

select shares.noun, _closure.ancestor_id as concept_id, sum(shares.share) as share
from shares
inner join _closure using (concept_id)
group by all;

create or replace temp table sense_weights as
select
    slots.relation_id,
    _sense_counts.slot_id,
    _sense_counts.concept_id,
    _sense_counts.estimate / sqrt(_pairs.freq) as weight
from _sense_counts
inner join slots using (slot_id)
inner join _pairs using (slot_id, noun_id)
where slots.relation_id in (select relation_id from asked);

create or replace temp table slot_classes as
select
    sense_weights.slot_id, _closure.ancestor_id as concept_id, sum(sense_weights.weight) as weight
from sense_weights
inner join _closure using (concept_id)
where sense_weights.slot_id in (select slot_id from asked)
group by all;

create or replace temp table relation_classes as
select own.relation_id, _closure.ancestor_id as concept_id, sum(own.weight) as weight
from (select relation_id, concept_id, sum(weight) as weight from sense_weights group by all) as own
inner join _closure using (concept_id)
group by all;

create or replace temp table scores as
with by_nouns as (
    -- Does the predicate take nouns like this one?
    select
        asked.row_id,
        sum(like_nouns.factor * coalesce(seen.weight, 0))
        / sum(like_nouns.factor * like_nouns.weight) as rate
    from asked
    inner join like_nouns using (relation_id, noun)
    left join seen on asked.slot_id = seen.slot_id and like_nouns.noun_id = seen.noun_id
    group by all
),

-- Do predicates like this one take nouns like this one?
by_both as (
    select
        asked.row_id,
        sum(like_nouns.factor * like_slots.factor * coalesce(seen.weight, 0))
        / sum(like_nouns.factor * like_slots.factor * like_nouns.weight * like_slots.share) as ratio
    from asked
    inner join like_nouns using (relation_id, noun)
    inner join like_slots using (relation_id, predicate)
    left join seen on like_slots.slot_id = seen.slot_id and like_nouns.noun_id = seen.noun_id
    group by all
),

-- Does the predicate take the noun's classes? Every level of the hierarchy has a like say.
by_classes as (
    select
        asked.row_id,
        sum(noun_classes.share * coalesce(slot_classes.weight, 0) / (relation_classes.weight + 30))
        / sum(noun_classes.share * relation_classes.weight / (relation_classes.weight + 30)) as rate
    from asked
    inner join noun_classes using (noun)
    inner join relation_classes using (relation_id, concept_id)
    left join slot_classes using (slot_id, concept_id)
    group by all
),

evidence as (
    select
        asked.row_id,
        coalesce(seen.weight, 0) as pair,
        coalesce(noun_weights.weight, 0) as noun_here,
        coalesce(everywhere.weight, 0) - coalesce(noun_weights.weight, 0) as noun_elsewhere,
        coalesce(slot_weights.weight, 0) as predicate,
        coalesce(by_nouns.rate / slot_weights.share, 1) as nouns,
        coalesce(by_both.ratio, 1) as both_alike,
        coalesce(coalesce(by_classes.rate, by_nouns.rate) / slot_weights.share, 1) as classes
    from asked
    left join seen using (relation_id, slot_id, noun_id)
    left join noun_weights using (relation_id, noun_id)
    left join (select noun_id, sum(weight) as weight from noun_weights group by all) as everywhere
        using (noun_id)
    left join slot_weights using (slot_id)
    left join by_nouns using (row_id)
    left join by_both using (row_id)
    left join by_classes using (row_id)
)

select
    row_id,
    0.5 * ln(1 + pair)
    + 0.75 * ln(0.1 + 0.9 * classes)
    + 0.2 * ln(0.1 + 0.9 * nouns)
    + 0.3 * ln(0.1 + 0.9 * both_alike)
    + 0.7 * ln(1 + noun_here)
    - 0.3 * ln(1 + noun_elsewhere)
    + 0.1 * ln(1 + predicate) as score
from evidence;
