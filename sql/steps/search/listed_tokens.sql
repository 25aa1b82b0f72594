-- The tokens of the $limit commonest words or forms, without punctuation.
-- inputs: tokens, forms
with named as (
    select
        forms.form_id,
        forms.freq,
        struct_pack(
            word := case $attribute
                when 'word' then _words.word
                when 'form' then lower(forms.form)
                when 'lemma' then forms.lemma
                when 'pos' then forms.pos
                else forms.tag
            end,
            pos := if($attribute = 'word', _words.pos, '')
        ) as value
    from forms
    left join _words using (word_id)
    where
        coalesce(forms.pos = $pos, forms.pos <> 'punct')
        and ($attribute <> 'word' or forms.word_id >= 0)
),

listed as (
    select value from named group by value order by sum(freq) desc, value asc limit $limit
)

select tokens.sentence_id, wanted.value, 1 as freq
from tokens
inner join (select * from named semi join listed using (value)) as wanted using (form_id);
