-- A sentence of a file added with --dedupe is hidden if an earlier one has the same text.
insert into _repeats
with firsts as (
    select md5_number(text) as digest, min(sentence_id) as sentence_id
    from _sentences
    group by all
)

select _sentences.sentence_id
from _sentences
inner join _documents using (document_id)
inner join _sources using (source_id)
anti join firsts on _sentences.sentence_id = firsts.sentence_id
where _sources.is_deduped
order by all;
