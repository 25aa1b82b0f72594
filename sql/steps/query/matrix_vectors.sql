-- inputs: words
with vectors as (
    select entry_id, vector from _vectors
    union all
    select entry_id, vector from _blended_words where vector is not null
)

select
    words.row_number,
    generate_subscripts(vectors.vector, 1) - 1 as column_number,
    'dimension ' || generate_subscripts(vectors.vector, 1) as attribute,
    unnest(vectors.vector) / sqrt(list_dot_product(vectors.vector, vectors.vector)) as weight
from words
inner join vectors using (entry_id);
