-- inputs: terms
select * from _mentions semi join terms using (term);
