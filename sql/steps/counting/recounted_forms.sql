-- The forms of some tokens, with their new counts. One that only hidden sentences have stays.
-- inputs: tokens
with changes as (
    select form_id, sum(is_counted::int - was_counted::int)::bigint as change
    from tokens
    group by all
),

recounted as (
    select forms.* replace (forms.freq + changes.change as freq), changes.change
    from _every_form as forms
    inner join changes using (form_id)
)

select
    *,
    freq > 0 or form_id in (
        select form_id
        from _tokens
        semi join _repeats using (sentence_id)
        where form_id in (select form_id from recounted where freq = 0)
    ) as is_used
from recounted;
