insert into tops_found
select * from reached
where concept_id in (select concept_id from noun_senses);
