-- Scores are rounded to single precision, as the search rounds them.
select
    model,
    pos,
    word,
    other,
    entry_id,
    other_id,
    jaccard::float::double as jaccard,
    (jaccard * scale)::float::double as similarity
from jaccard(shared := _shared_weights);
