-- inputs: hits, sentences
with counts as (
    select sentences.document_id, count(*) as freq
    from hits
    inner join sentences using (sentence_id)
    group by all
),

sized as (
    select 0 as value, coalesce(counts.freq, 0) as freq, size, sum(size) over () as whole_size
    from (select document_id, sum(size) as size from sentences group by all)
    left join counts using (document_id)
)

select * exclude (value, whole_size), freq as total from dispersion(counts := sized);
