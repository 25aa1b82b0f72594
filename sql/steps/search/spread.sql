-- The count of each value, and how it is spread over the documents.
-- inputs: named, sentences
with sizes as (
    select document_id, sum(size) as size, sum(sum(size)) over () as whole_size
    from sentences
    group by all
),

in_documents as (
    select named.value, sentences.document_id, sum(named.freq) as freq
    from named
    inner join sentences using (sentence_id)
    group by all
),

sized as (
    select * exclude (document_id) from in_documents inner join sizes using (document_id)
)

select * exclude (whole_size), (sum(freq) over ())::bigint as total
from dispersion(counts := sized)
order by freq desc, value asc
limit $limit;
