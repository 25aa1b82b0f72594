-- The words with one of four spellings, commonest first.
-- inputs: among
select * from among
where word in ($typed, $lower, $capitalised, $upper)
order by freq desc, pos asc, word asc;
