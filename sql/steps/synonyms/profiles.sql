-- The strongest contexts of each word in some pair, at length 1. A noun's and a name's are alike.
-- inputs: pairs
with entries as (
    select
        lower(word) as word,
        if(pos = 'name', 'noun', pos) as pos,
        arg_max(entry_id, (freq, entry_id)) as entry_id
    from _entries
    where model_id = $model_id and lower(word) in (select unnest([word, other]) from pairs)
    group by all
),

attributes as (
    select attribute_id, hash(attribute) as attribute, factor
    from _named_attributes
    where prefix <> 'spelling:'
),

strongest as (
    select
        entries.entry_id,
        unnest(
            max_by(
                struct_pack(attribute, weight := strength * factor),
                (strength * factor, attribute),
                150
            ),
            recursive := true
        )
    from entries
    inner join _contexts using (entry_id)
    inner join attributes using (attribute_id)
    where strength > 0
    group by entries.entry_id
)

select
    entries.word,
    entries.pos,
    strongest.attribute,
    weight / sqrt(sum(weight ** 2) over (partition by entry_id)) as weight
from strongest
inner join entries using (entry_id);
