-- The lists, with the four attributes that each pair has most in common. They are the first of the
-- view `shared_attributes`; naming the attributes last is what makes this quick.
-- inputs: lists, listed
with shared as (
    select
        lists.place, lists.rank, own.attribute_id, least(own.strength, theirs.strength) as strength
    from lists
    inner join listed as own using (word, pos)
    inner join listed as theirs
        on lists.neighbour = theirs.word and own.attribute_id = theirs.attribute_id
),

best as (
    select
        shared.place,
        shared.rank,
        min_by(named.attribute, (-shared.strength * named.factor, named.attribute), 4) as attributes
    from shared
    inner join _named_attributes as named using (attribute_id)
    where named.prefix <> 'spelling:'
    group by all
)

select
    lists.word,
    lists.pos,
    lists.* exclude (word, pos, place, corpus_share),
    coalesce(array_to_string(best.attributes, ', '), '') as shared,
    lists.corpus_share
from lists
left join best using (place, rank)
order by lists.place, lists.rank;
