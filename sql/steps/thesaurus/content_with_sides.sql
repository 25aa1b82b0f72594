-- The content words, numbered within each sentence, with the token on each side.
-- inputs: tokens, forms
with every_token as (
    select
        tokens.sentence_id,
        tokens.position,
        forms.text_id,
        forms.entry_id,
        forms.is_content,
        lag(forms.text_id) over sentence as before_id,
        lead(forms.text_id) over sentence as after_id,
        (sum(forms.is_content::smallint) over (sentence rows unbounded preceding))::smallint
            as place
    from tokens
    inner join forms using (form_id)
    window sentence as (partition by tokens.sentence_id order by tokens.position)
)

-- An adverb may be a headword, but it has no place among the content words.
select * exclude (is_content) replace (if(is_content, place, null) as place)
from every_token
where is_content or entry_id is not null;
