-- The pairs whose senses lie in several groups. In the others, an iteration moves no count.
-- inputs: split
select pair_id from split group by all having min(group_id) <> max(group_id);
