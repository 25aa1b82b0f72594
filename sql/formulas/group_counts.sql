-- Each word's count in each group of documents and in the rest, with the sizes of both. A group
-- is a `key` and a `value`. A copy stands for the document whose sentences are counted.
-- inputs: members
with originals as (
    select distinct
        members.key,
        members.value,
        coalesce(_copies.original_id, members.document_id) as document_id
    from members
    left join _copies using (document_id)
),

in_documents as (
    select _sentences.document_id, _tokens.form_id, count(*) as freq
    from _tokens
    inner join _sentences using (sentence_id)
    anti join _repeats using (sentence_id)
    where _sentences.document_id in (select document_id from originals)
    group by all
),

in_groups as (
    select originals.key, originals.value, _forms.word_id, sum(in_documents.freq)::double as freq
    from originals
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
