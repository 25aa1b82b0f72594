-- inputs: known
select noun_id from _nouns where noun not in (select word from known);
