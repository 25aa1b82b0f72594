insert into labels values (0, '', '', 1);

create or replace temp table content as
select
    corpus_tokens.sentence_id,
    (row_number() over sentence)::smallint as place,
    forms.text_id,
    forms.entry_id
from corpus_tokens
inner join (
    select read_forms.form_id, read_forms.text_id, headwords.entry_id
    from read_forms
    left join headwords using (word, pos)
) as forms using (form_id)
window sentence as (partition by corpus_tokens.sentence_id order by corpus_tokens.position);

create or replace temp view centres as
select sentence_id, place as first_place, place, entry_id
from content
where entry_id is not null;
