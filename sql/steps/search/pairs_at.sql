-- As word_pairs.sql, for any hits: the relations that lead out of each.
-- inputs: hits
select hits.*, relation, role, collocate, collocate_pos, other_position
from hits
inner join _places using (sentence_id)
where
    _places.kind = 'pair'
    and _places.position between hits.position and hits.last
    and _places.other_position not between hits.position and hits.last;
