-- Each `entry_id, rank, neighbour_id, score` in words, with what WordNet calls the pair.
-- inputs: lists
select
    _models.model,
    _entries.pos,
    _entries.word,
    lists.rank,
    others.word as neighbour,
    lists.score::double as score,
    others.freq,
    case
        when list_contains(own.antonyms, others.word) then 'antonym'
        when list_has_any(own.synsets, theirs.synsets) then 'synonym'
        when list_has_any(own.ancestors, theirs.synsets) then 'hypernym'
        when list_has_any(own.synsets, theirs.ancestors) then 'hyponym'
        when list_has_any(own.parents, theirs.parents) then 'sister'
        else 'none'
    end as wordnet_relation
from lists
inner join _entries using (entry_id)
inner join _models using (model_id)
inner join _entries as others on lists.neighbour_id = others.entry_id
left join _lexicon as own
    on
        lower(_entries.word) = own.word
        and case when _entries.pos = 'name' then 'noun' else _entries.pos end = own.pos
left join _lexicon as theirs
    on
        lower(others.word) = theirs.word
        and case when others.pos = 'name' then 'noun' else others.pos end = theirs.pos;
