-- One row for each sense of a noun that lies under one of a predicate's preferred classes.
-- rank: The class's rank in `preferences`.
-- concept: The class.
-- sense: The noun's sense.
-- estimate: The sense's count with the predicate.
select * exclude (slot_id) from _preferred_nouns;
