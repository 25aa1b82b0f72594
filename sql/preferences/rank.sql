-- The preferred classes of the slots from $first to $last. A pair counts here by the square root
-- of its frequency, so that many nouns outweigh one frequent noun. A class's score is the cube
-- root of that weight, less most of its heaviest noun's, times the log of its ratio to chance.
create or replace temp table ranked as
with sums as (
    select
        split.slot_id,
        _closure.ancestor_id as concept_id,
        sum(split.estimate) as estimate,
        sum(split.estimate / sqrt(split.freq)) as weight,
        max(split.estimate / sqrt(split.freq)) as heaviest,
        min(split.pair_id) <> max(split.pair_id) as has_several_nouns
    from split
    inner join _closure using (concept_id)
    where
        split.slot_id between $first and $last
        and split.slot_id in (select slot_id from slots where freq >= 2)
    group by all
    having sum(split.estimate) > 1.5
),

scored as (
    select
        sums.slot_id,
        sums.concept_id,
        sums.estimate,
        (sums.estimate / slots.freq) / (class_totals.estimate / slots.total) as association,
        round(
            cbrt(sums.weight - if(sums.has_several_nouns, 0.8, 0.95) * sums.heaviest)
            * ln((sums.weight + 0.25) / (sums.weight / association + 0.25)),
            6
        ) as score
    from sums
    inner join slots using (slot_id)
    inner join class_totals using (relation_id, concept_id)
)

-- Of classes with the same nouns and the same score, the lowest is first.
select
    scored.*,
    row_number() over (
        partition by scored.slot_id
        order by scored.score desc, depths.depth desc, scored.concept_id asc
    ) as place
from scored
inner join
    (select concept_id, count(*) as depth from _closure group by all) as depths
    using (concept_id)
where scored.association > 1.1
qualify place <= 150;

-- A class goes if one above or below it is better, so no chain of ancestors is repeated.
insert into _preferences
with chains as (
    select lower_class.slot_id, greatest(lower_class.place, upper_class.place) as place
    from ranked as lower_class
    inner join _closure using (concept_id)
    inner join ranked as upper_class
        on
            (lower_class.slot_id::bigint << 32) + _closure.ancestor_id
            = (upper_class.slot_id::bigint << 32) + upper_class.concept_id
    where _closure.distance > 0
)

select
    ranked.slot_id,
    row_number() over (partition by ranked.slot_id order by ranked.place) as rank,
    ranked.concept_id,
    ranked.estimate,
    ranked.association,
    ranked.score
from ranked
anti join chains using (slot_id, place)
qualify rank <= 20
order by ranked.slot_id, rank;
