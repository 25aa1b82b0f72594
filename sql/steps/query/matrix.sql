-- inputs: words
select
    words.row_number,
    (dense_rank() over (order by named.attribute) - 1)::int as column_number,
    named.attribute,
    _contexts.strength * named.factor as weight
from words
inner join _contexts using (entry_id)
inner join _named_attributes as named using (attribute_id)
where _contexts.strength > 0;
