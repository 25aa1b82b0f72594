-- How far the corpus is trusted on each word: more, the more uses it has of it.
-- inputs: headwords
select
    entry_id,
    vector_row,
    is_offered,
    round(freq / (freq + $half_trust_at), 2) as sole_trust,
    $corpus_weight * sole_trust as trust
from headwords
order by entry_id;
