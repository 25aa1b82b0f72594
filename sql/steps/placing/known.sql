-- The senses that the corpus uses, each with its kind.
-- inputs: nouns, priors, concepts
select nouns.noun, priors.concept_id, concepts.kind, priors.prior
from nouns
inner join priors using (noun_id)
inner join concepts using (concept_id)
where priors.prior >= 0.1;
