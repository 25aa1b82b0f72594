-- The forms that a token still has, with their counts in the sentences that are not hidden.
with counts as (
    select form_id, count(*) filter (where sentence_id not in (select * from _repeats)) as freq
    from _tokens
    group by all
)

select _forms.* replace (counts.freq as freq)
from _forms
inner join counts using (form_id)
order by _forms.form_id;
