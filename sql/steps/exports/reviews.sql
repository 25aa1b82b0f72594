-- The stored decisions, changed by the new ones. One that holds both ways replaces the other
-- direction's too.
-- inputs: decided
with covered as (
    select word, other from decided
    union
    select other, word from decided where both_ways
)

select _reviews.* from _reviews anti join covered using (word, other)
union all
select word, other, decision, both_ways from decided where decision <> 'clear';
