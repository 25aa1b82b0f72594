-- The content words, numbered within each sentence. It is content_with_sides.sql without the
-- sides, which spares sorting the other tokens.
-- inputs: tokens, forms
select
    tokens.sentence_id,
    tokens.position,
    forms.text_id,
    forms.entry_id,
    null::int as before_id,
    null::int as after_id,
    (row_number() over (partition by tokens.sentence_id order by tokens.position))::smallint
        as place
from tokens
inner join forms using (form_id)
where forms.is_content;
