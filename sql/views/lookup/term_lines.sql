-- One row for each use of each term. The keyword is the term's noun.
select
    word as term, left_context, keyword, right_context, source, document_id, sentence_id, position
from _lines
where kind = 'term';
