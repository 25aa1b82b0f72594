-- inputs: sentences
select coalesce(sum(size), 0) as size from sentences;
