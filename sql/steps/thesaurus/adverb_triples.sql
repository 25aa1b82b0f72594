-- Each adverb as if it were the noun of a triple, with the word that it modifies or is joined to.
-- inputs: links
select
    own.word_id as noun_id, links.relation, heads.word_id as predicate_id, count(*)::double as freq
from links
inner join _forms as own on links.dependent_form_id = own.form_id
inner join _forms as heads on links.head_form_id = heads.form_id
where own.pos = 'adv'
group by all;
