-- One row for each kind of relation.
-- relation: Its name; X stands for any preposition.
-- example: A phrase that has it.
-- triple: The noun and the predicate of that phrase.
-- has_preferences: Whether the preference models learn it.
select name as relation, predicate_pos, example, triple, has_preferences
from _relations;
