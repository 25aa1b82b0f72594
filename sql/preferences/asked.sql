-- The pairs to score, in the model's terms. slot_id and noun_id are null where it lacks them.
create or replace temp table slots as
select * from _slots where model_id = $model_id;

create or replace temp table nouns as
select noun_id, noun from _nouns where model_id = $model_id;

create or replace temp table asked as
select questions.*, slots.slot_id, relations.relation_id, nouns.noun_id
from questions
left join slots using (relation, predicate)
left join (select distinct relation, relation_id from slots) as relations using (relation)
left join nouns using (noun);

create or replace temp table asked_senses as
select words.noun, _senses.concept_id, _senses.sense_number, _senses.tag_count
from (select distinct noun from asked) as words
inner join _senses on lower(words.noun) = _senses.word
where _senses.pos = 'noun' and (words.noun = _senses.word or _senses.spelling is not null);
