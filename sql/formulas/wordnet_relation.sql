-- Each row of `pairs` with what WordNet calls its `other` beside its `word`, in their `pos`.
-- inputs: pairs
select
    pairs.*,
    case
        when list_contains(own.antonyms, pairs.other) then 'antonym'
        when list_has_any(own.synsets, theirs.synsets) then 'synonym'
        when list_has_any(own.ancestors, theirs.synsets) then 'hypernym'
        when list_has_any(own.synsets, theirs.ancestors) then 'hyponym'
        when list_has_any(own.parents, theirs.parents) then 'sister'
        else 'none'
    end as wordnet_relation
from pairs
left join _lexicon as own
    on
        lower(pairs.word) = own.word
        and case when pairs.pos = 'name' then 'noun' else pairs.pos end = own.pos
left join _lexicon as theirs
    on
        lower(pairs.other) = theirs.word
        and case when pairs.pos = 'name' then 'noun' else pairs.pos end = theirs.pos;
