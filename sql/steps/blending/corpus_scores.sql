-- inputs: headwords
with renumbered as (
    select _entries.entry_id as base_id, headwords.entry_id
    from _entries
    inner join headwords using (word, pos)
    where _entries.model_id = $base_id
)

select
    own.entry_id,
    theirs.entry_id as other_id,
    round(1000 * least(_neighbours.score, 30))::smallint as score
from _neighbours
inner join renumbered as own on _neighbours.entry_id = own.base_id
inner join renumbered as theirs on _neighbours.neighbour_id = theirs.base_id
order by own.entry_id, other_id;
