-- The words that are $lower in any case, or one of $lemmas.
-- inputs: among
select * from among
where lower(word) = $lower or list_contains($lemmas::varchar[], word)
order by freq desc, pos asc, word asc;
