-- Each word's count in each group of documents and in the rest, with the sizes of both.
with in_documents as (
    select _sentences.document_id, _tokens.form_id, count(*) as freq
    from _tokens
    inner join _sentences using (sentence_id)
    anti join _repeats using (sentence_id)
    where _sentences.document_id in (select document_id from _metadata)
    group by all
),

in_groups as (
    select _metadata.key, _metadata.value, _forms.word_id, sum(in_documents.freq)::double as freq
    from _metadata
    inner join in_documents using (document_id)
    inner join _forms using (form_id)
    group by all
)

select
    in_groups.key,
    in_groups.value,
    _words.word,
    _words.pos,
    in_groups.freq,
    _words.freq - in_groups.freq as other_freq,
    sum(in_groups.freq) over documents as size,
    (select sum(freq) from _words) - sum(in_groups.freq) over documents as other_size
from in_groups
inner join _words using (word_id)
window documents as (partition by in_groups.key, in_groups.value);
