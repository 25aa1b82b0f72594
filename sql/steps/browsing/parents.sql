with wanted as (
    select ancestor_id as concept_id
    from _closure
    where concept_id in (select concept_id from _synsets where concept in $concepts)
)

select
    below.concept,
    arg_min(above.concept, above.concept_id) as parent,
    arg_min(split_part(above.lemmas, ', ', 1), above.concept_id) as word
from _hypernyms
semi join wanted using (concept_id)
inner join _synsets as below using (concept_id)
inner join _synsets as above on _hypernyms.parent_id = above.concept_id
group by below.concept;
