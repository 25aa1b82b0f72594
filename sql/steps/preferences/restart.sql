-- The first split again, from other priors, with each sense still in its group.
-- inputs: last, priors
select last.* replace (priors.prior as prior, last.freq * priors.prior as estimate)
from last
inner join priors using (sense_id);
