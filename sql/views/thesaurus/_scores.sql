-- Scores are rounded to single precision, as the search rounds them.
select
    model,
    pos,
    word,
    other,
    entry_id,
    other_id,
    jaccard::float::double as jaccard,
    (
        jaccard * scale
        * case
            when contains(' ' || other || ' ', ' ' || word || ' ') then compound_factor else 1
        end
    )::float::double as similarity
from jaccard(shared := _shared_weights)
inner join _models using (model);
