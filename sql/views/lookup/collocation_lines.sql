-- The lines behind each row of `sketches`: one row for each occurrence, from both its ends.
-- collocate: The word at the other end of the relation.
select
    word, pos, relation, collocate,
    left_context, keyword, right_context, source, document_id, sentence_id, position
from _lines
where kind = 'pair';
