-- `freq` counts a relation's pairs, and `share` is the part of the word's uses that have one.
-- inputs: pairs, collocations
with uses as (
    select
        relation,
        role,
        count(*) - count(distinct position + 65536 * sentence_id::bigint) as repeated
    from pairs
    group by all
)

select
    heading,
    relation,
    role,
    sum(freq) as freq,
    (sum(freq) - coalesce(repeated, 0)) / word_freq as share,
    array_to_string(min_by(collocate, (-freq, collocate), 4), ', ') as commonest
from collocations
left join uses using (relation, role)
group by heading, relation, role, repeated, word_freq
order by sum(freq) desc, relation asc, role asc;
