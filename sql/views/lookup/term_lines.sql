-- One row for each use of each term. The keyword is the term's last word.
select
    _terms.term,
    _lines.left_context,
    _lines.keyword,
    _lines.right_context,
    _lines.source,
    _lines.document_id,
    _lines.sentence_id,
    _lines.position
from _terms
inner join _mentions using (noun_id, term)
inner join _lines using (sentence_id, position);
