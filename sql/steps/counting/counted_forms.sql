-- The forms that a token still has, with their counts in the sentences that are not hidden.
-- So no spelling outlives the last sentence that had it.
with counts as (
    select form_id, count(*) filter (where sentence_id not in (select * from _repeats)) as freq
    from _tokens
    group by all
)

select _every_form.* replace (counts.freq as freq)
from _every_form
inner join counts using (form_id)
order by _every_form.initials, _every_form.form_id;
