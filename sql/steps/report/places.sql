-- A few uses of each word, spread over the corpus, and of each collocation that is shown.
-- inputs: hits, pairs, collocations
with every_use as (
    select id, '' as link, sentence_id, position, last from hits
    union all
    select id, concat_ws(' ', relation, role, collocate), sentence_id, position, last
    from pairs
    semi join collocations using (id, relation, role, collocate)
)

select
    id,
    link,
    unnest(
        list_slice(
            min_by(struct_pack(sentence_id, position, last), hash(sentence_id, position), 5),
            1,
            if(link = '', 5, 2)
        ),
        recursive := true
    )
from every_use
group by id, link;
