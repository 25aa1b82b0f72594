-- The sentences of copies; and those of files added with --dedupe, where an earlier sentence has
-- the same text. With a sentence, `sentences` has all the others of that text.
-- inputs: sentences
with deduped as (
    select _documents.document_id
    from _documents
    inner join _inputs using (input_id)
    where _inputs.options ->> 'dedupe' is not null
),

firsts as (
    select md5_number(text) as digest, min(sentence_id) as sentence_id
    from sentences
    anti join _copies using (document_id)
    where $has_deduped
    group by all
)

select sentences.sentence_id
from sentences
semi join deduped using (document_id)
anti join firsts using (sentence_id)
union
select sentences.sentence_id from sentences semi join _copies using (document_id)
order by all;
