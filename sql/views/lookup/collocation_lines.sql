-- The lines behind each row of `sketches`: one row for each occurrence, from both its ends.
-- collocate: The word at the other end of the relation.
select
    _pair_places.word,
    _pair_places.pos,
    _pair_places.relation,
    _pair_places.collocate,
    _lines.left_context,
    _lines.keyword,
    _lines.right_context,
    _lines.source,
    _lines.document_id,
    _lines.sentence_id,
    _lines.position
from _pair_places
inner join _lines using (sentence_id, position);
