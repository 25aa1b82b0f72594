-- The links of the concepts that have several parents.
create or replace temp table forks as
select * from _hypernyms
qualify count(*) over (partition by concept_id) > 1;

create or replace temp table root as
select _synsets.concept_id as root_id
from _synsets
anti join _hypernyms using (concept_id)
where _synsets.pos = 'noun';
