-- inputs: lost
select sense_id from _priors semi join lost using (noun_id);
