-- Number the model's nouns, slots and pairs, and give each noun its senses.
create or replace temp table named_pairs as
select
    every_triple.relation,
    _words.word as predicate,
    every_triple.noun,
    sum(every_triple.freq) as freq
from (select * from triples_used union all select * from corrections) as every_triple
inner join _words on every_triple.predicate_id = _words.word_id
group by all
having sum(every_triple.freq) > 0;

create or replace temp table nouns as
select
    noun,
    (
        row_number() over (order by count(*) desc, noun asc)
        + (select coalesce(max(noun_id), 0) from _nouns)
    )::int as noun_id
from named_pairs
group by noun;

-- The prior is even here; informed_prior.sql replaces it.
create or replace temp table noun_senses as
select
    nouns.noun_id,
    _senses.concept_id,
    _senses.sense_number,
    _senses.tag_count,
    1 / count(*) over (partition by nouns.noun_id) as prior
from nouns
inner join _senses on lower(nouns.noun) = _senses.word
where _senses.pos = 'noun' and (nouns.noun = _senses.word or _senses.spelling is not null);

create or replace temp table slots as
with counted as (
    select
        named_pairs.predicate,
        named_pairs.relation,
        coalesce(sum(named_pairs.freq) filter (where known.noun_id is not null), 0) as freq
    from named_pairs
    inner join nouns using (noun)
    left join (select distinct noun_id from noun_senses) as known using (noun_id)
    group by all
),

earlier as (
    select coalesce(max(slot_id), 0) as slots, coalesce(max(relation_id), 0) as relations
    from _slots
)

select
    (row_number() over (order by counted.predicate, counted.relation) + earlier.slots)::int
        as slot_id,
    (dense_rank() over (order by counted.relation) + earlier.relations)::int as relation_id,
    counted.relation,
    counted.predicate,
    counted.freq,
    sum(counted.freq) over (partition by counted.relation) as total
from counted
cross join earlier
order by slot_id;

create or replace temp table pairs as
select
    row_number() over (order by slots.slot_id, nouns.noun_id)::int as pair_id,
    slots.slot_id,
    slots.relation_id,
    nouns.noun_id,
    named_pairs.freq
from named_pairs
inner join slots using (predicate, relation)
inner join nouns using (noun)
order by pair_id;

-- The share of all counts whose noun is not in WordNet; null if there are no counts.
select 1 - (select sum(freq) from slots) / sum(freq) as left_out from pairs;
