-- One parent for each of these concepts and all above them.
select below.concept, arg_min(above.concept, above.concept_id) as parent
from _hypernyms
inner join _synsets as below using (concept_id)
inner join _synsets as above on _hypernyms.parent_id = above.concept_id
where below.concept in (select ancestor from closure where concept in (select unnest($concepts)))
group by all
order by all;
