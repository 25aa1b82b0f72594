-- Each link from both its ends. One that holds both ways is stored in both orders.
with both_ends as (
    select
        sentence_id, head as position, dependent as other_position, relation, 'head' as role,
        head_form_id as form_id, dependent_form_id as other_form_id
    from _links
    union all
    select sentence_id, dependent, head, relation, 'dependent', dependent_form_id, head_form_id
    from _links
    where relation not in (select name from _relations where is_mutual)
)

select
    own.word_id,
    others.word_id as other_id,
    both_ends.relation,
    both_ends.role,
    both_ends.sentence_id,
    both_ends.position,
    both_ends.other_position
from both_ends
inner join _forms as own using (form_id)
inner join _forms as others on both_ends.other_form_id = others.form_id;
