-- Match each concept of another WordNet with one of WordNet 3.0 that shares a word with it: the one
-- whose words, with those of its parents and children, are most alike. A tie is no match.
-- inputs: shipped, synsets, hypernyms
with both_sides as (
    select true as is_own, concept_id as id, string_split(lower(lemmas), ', ') as words
    from _synsets
    where pos = 'noun'
    union all
    select false, wordnet_offset, string_split(lower(lemmas), ', ') from synsets where pos = 'noun'
),

links as (
    select true as is_own, concept_id as id, parent_id from _hypernyms
    union all
    select false, wordnet_offset, parent_offset from hypernyms where pos = 'noun'
),

families as (
    select linked.is_own, linked.id, list(distinct linked.mark || relatives.words[1]) as family
    from (
        select is_own, id, parent_id as other_id, 'above ' as mark from links
        union all
        select is_own, parent_id, id, 'below ' from links
    ) as linked
    inner join both_sides as relatives
        on linked.is_own = relatives.is_own and linked.other_id = relatives.id
    group by all
),

described as (
    select is_own, id, unnest(words) as word, list_distinct(words || coalesce(family, [])) as marks
    from both_sides
    left join families using (is_own, id)
),

pairs as (
    select distinct
        own.id as concept_id,
        theirs.id as wordnet_offset,
        len(list_intersect(own.marks, theirs.marks)) / len(list_distinct(own.marks || theirs.marks))
            as likeness
    from described as own
    inner join described as theirs using (word)
    where own.is_own and not theirs.is_own
),

best as (
    select * from pairs
    qualify
        likeness = max(likeness) over (partition by concept_id)
        and likeness = max(likeness) over (partition by wordnet_offset)
)

select best.concept_id, shipped.* exclude (wordnet_offset)
from best
inner join shipped using (wordnet_offset)
qualify count(*) over (partition by best.concept_id) = 1;
