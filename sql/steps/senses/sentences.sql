-- inputs: sentences
select sentence_id, document_id
from sentences
where sentence_id between $first and $last
order by sentence_id;
