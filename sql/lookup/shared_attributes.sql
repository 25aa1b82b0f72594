-- What a word has most in common with each of these others. The rows are those of the view
-- `shared_attributes`; naming the attributes last is what makes this quick on a large file.
create or replace temp table listed_contexts as
select _entries.word, _contexts.attribute_id, _contexts.strength
from _entries
inner join _contexts using (entry_id)
where
    _entries.model_id = $model_id
    and _entries.pos = $pos
    and list_contains($words, _entries.word)
    and _contexts.strength > 0;

with shared as (
    select theirs.word as other, own.attribute_id, least(own.strength, theirs.strength) as strength
    from listed_contexts as own
    inner join listed_contexts as theirs using (attribute_id)
    where own.word = $word and theirs.word <> $word
),

best as (
    select
        shared.other,
        min_by(
            _attributes.attribute, (-shared.strength * _attributes.factor, _attributes.attribute), 4
        ) filter (where _attributes.attribute not like 'spelling:%') as attributes
    from shared
    inner join _attributes using (attribute_id)
    group by all
)

select other, array_to_string(attributes, ', ') as shared from best where attributes is not null;
