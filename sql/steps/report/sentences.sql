-- inputs: places
select sentence_id, text, parse_filename(source) as source
from _sentences
semi join places using (sentence_id)
inner join _documents using (document_id)
order by sentence_id;
