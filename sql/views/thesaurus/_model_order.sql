-- Best first: models of the whole corpus, then by preset, then those under its own name.
select
    model_id,
    row_number() over (order by is_partial asc, standing desc, model <> preset asc, model asc)
        as place
from _models;
