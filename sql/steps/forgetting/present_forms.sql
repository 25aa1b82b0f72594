-- inputs: wanted
select distinct lower(form) as form from _forms where lower(form) in (select form from wanted);
