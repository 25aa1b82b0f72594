-- inputs: shown
with counts as (
    select noun, concept, count(*) as lines
    from token_senses
    where model = $preferences
    group by all
)

select
    shown.id,
    concepts.concept,
    concepts.label,
    counts.lines,
    round(counts.lines / sum(counts.lines) over (partition by shown.id), 3) as share
from shown
inner join counts on shown.word = counts.noun and shown.pos in ('noun', 'name')
inner join concepts using (concept)
qualify share >= 0.02
order by shown.id asc, counts.lines desc, concepts.concept asc;
