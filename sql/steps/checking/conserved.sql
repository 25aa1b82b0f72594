-- Each count that must add up, with the number of rows where it does not.
-- inputs: triple_counts, word_counts
with shares as (
    select slot_id, noun_id, freq, sum(initial) as initial, sum(estimate) as estimate
    from _sense_counts
    group by all
),

masses as (
    select _contexts.entry_id, sum((_contexts.strength * _attributes.factor)::double) as mass
    from _contexts
    inner join _attributes using (attribute_id)
    group by all
),

lengths as (
    select sentence_id, count(*) as tokens, max(position) as last, max(head) as last_head
    from _tokens
    group by all
)

select 'triples equal occurrences plus imported counts' as invariant, count(*) as faults
from _triples
full join triple_counts using (noun_id, relation, predicate_id)
where (abs(_triples.freq - triple_counts.freq) <= 1e-9 * _triples.freq) is not true
union all
select 'word counts equal tokens plus imported counts', count(*)
from _words
left join word_counts using (word_id)
where abs(_words.freq - coalesce(word_counts.freq, 0)) > 1e-9 * _words.freq
union all
select 'every sentence has its tokens, and their heads', count(*)
from _sentences
left join lengths using (sentence_id)
where (lengths.tokens = lengths.last and lengths.last_head <= lengths.last) is not true
union all
select 'masses equal the sums of weights', count(*)
from _entries
left join masses using (entry_id)
where abs(_entries.mass - coalesce(masses.mass, 0)) > 1e-9 * _entries.mass
union all
select 'senses share out the whole count of each triple', count(*)
from shares
where (greatest(abs(initial - freq), abs(estimate - freq)) <= 1e-5 * freq) is not true
union all
select 'the count of each predicate equals that of its senses', count(*)
from _slots
left join
    (select slot_id, sum(estimate) as estimate from shares group by all) as sums
    using (slot_id)
where abs(_slots.freq - coalesce(sums.estimate, 0)) > 1e-5 * _slots.freq;
