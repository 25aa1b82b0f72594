-- The touched sentences, and the others that --dedupe may now hide or show.
-- inputs: touched
select * from touched
union all
select _sentences.sentence_id, false as is_gone
from _sentences
anti join touched using (sentence_id)
where hash(text) in (select hash(text) from _sentences semi join touched using (sentence_id));
