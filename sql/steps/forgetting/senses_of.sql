-- inputs: lost
select sense_id, noun_id, concept_id from _priors semi join lost using (noun_id);
