-- A word that has nine tenths of its uses in one document comes after those that have not.
-- inputs: own, other
with sides as (
    select
        own.*,
        coalesce(other.freq, 0) as other_freq,
        coalesce(other.documents, 0) as other_documents,
        (select coalesce(max(size), 0) from other) as other_size
    from own
    left join other using (word, pos)
)

select word, pos, freq, other_freq, score, log_likelihood, log_ratio, documents, other_documents
from keyness(counts := sides)
where $pos is null or pos = $pos
order by score > 1 and most <= 0.9 * freq desc, score desc, word asc, pos asc
limit $limit;
