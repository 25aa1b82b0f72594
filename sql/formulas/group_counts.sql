-- Each word's and term's count in each group of documents, with the documents that have it and the
-- `most` that one has. A group is a `key` and a `value`. A copy stands for the document whose
-- sentences are counted. `size` is the group's count of all words.
-- inputs: members
with originals as (
    select distinct
        members.key,
        members.value,
        coalesce(_copies.original_id, members.document_id) as document_id
    from members
    left join _copies using (document_id)
),

counted as (
    select sentence_id, document_id
    from _sentences
    anti join _repeats using (sentence_id)
    where document_id in (select document_id from originals)
),

in_documents as (
    select document_id, word_id, null::varchar as term, sum(freq) as freq
    from (
        select counted.document_id, _forms.word_id, count(*)::double as freq
        from _tokens
        inner join counted using (sentence_id)
        inner join _forms using (form_id)
        where _forms.word_id >= 0
        group by all
        union all
        select document_id, unnest([noun_id, predicate_id]), freq from _imported
    )
    group by document_id, word_id
    union all
    select counted.document_id, null, _mentions.term, count(*)
    from _mentions
    inner join counted using (sentence_id)
    where _mentions.term in (select term from _terms)
    group by counted.document_id, _mentions.term
),

in_groups as (
    select key, value, word_id, term, sum(freq) as freq, count(*) as documents, max(freq) as most
    from originals
    inner join in_documents using (document_id)
    group by all
)

select
    in_groups.key,
    in_groups.value,
    coalesce(_words.word, in_groups.term) as word,
    coalesce(_words.pos, 'term') as pos,
    in_groups.freq,
    in_groups.documents,
    in_groups.most,
    sum(in_groups.freq) filter (where in_groups.term is null)
        over (partition by in_groups.key, in_groups.value) as size
from in_groups
left join _words using (word_id);
