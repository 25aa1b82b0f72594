-- The proposed pairs and the accepted ones, each with its decision.
-- inputs: proposed
with accepted as (
    select _decisions.word, _decisions.other
    from _decisions
    anti join proposed
        on _decisions.word = lower(proposed.word) and _decisions.other = lower(proposed.other)
    where _decisions.decision = 'accept'
),

every_pair as (
    select * from proposed
    union all by name
    select * from accepted
)

select every_pair.*, _decisions.decision
from every_pair
left join _decisions
    on lower(every_pair.word) = _decisions.word and lower(every_pair.other) = _decisions.other
where $words is null or list_contains($words, lower(every_pair.word));
