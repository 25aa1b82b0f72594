-- inputs: near
select sentence_id, position, last
from near
where
    form_id in (
        select form_id from _forms
        where lower(if($attribute = 'form', form, lemma)) = lower($word) and pos <> 'punct'
    );
