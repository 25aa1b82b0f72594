-- The part of the closure that a model can reach: its senses, and the concepts above them.
-- inputs: priors
select *
from _closure
where concept_id in (select ancestor_id from _closure semi join priors using (concept_id));
