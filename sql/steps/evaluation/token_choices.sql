-- Each sense of each tagged token whose noun has several, with whether it is right, whether the
-- model chose it for the token, and how much the model has the noun in it.
-- inputs: tagged
with spelled as (
    select tagged.*, row_number() over () as row_id, _words.word as noun
    from tagged
    inner join _tokens using (sentence_id, position)
    inner join _forms using (form_id)
    inner join _words using (word_id)
    where _words.pos in ('noun', 'name')
)

select
    choices.row_id,
    choices.noun,
    list_contains(choices.concepts, _synsets.concept) as is_right,
    coalesce(chosen.concept = _synsets.concept, false) as is_chosen,
    coalesce(usage.estimate, 0) as estimate,
    choices.prior_weight
from noun_senses(spelled := spelled) as choices
inner join _synsets using (concept_id)
left join (select * from token_senses where model = $model) as chosen using (sentence_id, position)
left join (select * from sense_usage where model = $model) as usage
    on choices.noun = usage.noun and _synsets.concept = usage.concept
qualify count(*) over (partition by choices.row_id) > 1
order by choices.row_id, choices.sense_number;
