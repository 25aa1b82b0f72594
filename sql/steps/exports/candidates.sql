-- The proposed pairs and the accepted ones, each with its decision.
-- inputs: proposed
with every_pair as (
    select * from proposed
    union all by name
    select word, other
    from _decisions
    anti join proposed using (word, other)
    where decision = 'accept'
)

select every_pair.*, _decisions.decision
from every_pair
left join _decisions using (word, other)
where $words is null or list_contains($words, every_pair.word);
