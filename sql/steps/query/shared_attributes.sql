-- The four attributes that a word has most in common with each of the others. They are the first
-- of the view `shared_attributes`; naming the attributes last is what makes this quick.
-- inputs: listed
with shared as (
    select theirs.word as other, own.attribute_id, least(own.strength, theirs.strength) as strength
    from listed as own
    inner join listed as theirs using (attribute_id)
    where own.word = $word and theirs.word <> $word
)

select
    shared.other,
    array_to_string(
        min_by(named.attribute, (-shared.strength * named.factor, named.attribute), 4), ', '
    ) as shared
from shared
inner join _named_attributes as named using (attribute_id)
where named.prefix <> 'spelling:'
group by all;
