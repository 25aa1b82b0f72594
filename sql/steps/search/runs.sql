-- Each token with the next five. Tokens are stored in reading order, so no sort is needed.
-- inputs: tokens
select
    sentence_id,
    form_id as form_0,
    lead(form_id, 1) over () as form_1,
    lead(form_id, 2) over () as form_2,
    lead(form_id, 3) over () as form_3,
    lead(form_id, 4) over () as form_4,
    lead(form_id, 5) over () as form_5,
    lead(sentence_id, 1) over () as sentence_1,
    lead(sentence_id, 2) over () as sentence_2,
    lead(sentence_id, 3) over () as sentence_3,
    lead(sentence_id, 4) over () as sentence_4,
    lead(sentence_id, 5) over () as sentence_5
from tokens;
