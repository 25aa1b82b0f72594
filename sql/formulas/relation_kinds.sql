-- Each row of `named`, with the facts about its `relation` from the table of relations.
-- inputs: named
select
    named.*,
    _relations.* exclude (name),
    substr(named.relation, length(_relations.name)) as preposition  -- where the name ends in X
from named
inner join _relations on split_part(named.relation, '_', 1) = split_part(_relations.name, '_', 1);
