-- One row for each kind of relation.
-- relation: Its name; X stands for any preposition.
-- example: A phrase that has it.
-- triple: The noun and the predicate of that phrase; or else its head and its dependent.
-- predicate_pos: The predicate's part of speech; null for a relation that only sketches have.
-- has_preferences: Whether the preference models learn it.
select
    name as relation, nullif(predicate_pos, '') as predicate_pos, example, triple, has_preferences
from _relations;
