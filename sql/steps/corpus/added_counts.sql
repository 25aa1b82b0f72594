-- What the documents after $last_document have, without those of some inputs.
with new_documents as (
    select document_id from _documents
    where document_id > $last_document and input_id not in (select unnest($left_out::int[]))
),

new_sentences as (
    select _sentences.size from _sentences semi join new_documents using (document_id)
)

select
    (select count(*) from new_documents) as documents,
    (select count(*) from new_sentences) as sentences,
    (select coalesce(sum(size), 0) from new_sentences) as tokens,
    (select count(*) from _imported semi join new_documents using (document_id))
        as imported_triples;
