-- One row for each use of each word, with the sentence cut around it.
select
    _words.word,
    _words.pos,
    _lines.left_context,
    _lines.keyword,
    _lines.right_context,
    _lines.source,
    _lines.document_id,
    _lines.sentence_id,
    _lines.position
from _lines
inner join _words using (word_id);
