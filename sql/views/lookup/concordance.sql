-- One row for each use of each word, with the sentence cut around it.
select word, pos, left_context, keyword, right_context, source, document_id, sentence_id, position
from _lines
where kind = 'word';
