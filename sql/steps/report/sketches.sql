-- inputs: collocations
select
    id, heading, relation, role, collocate, collocate_pos, freq, round(log_dice, 1) as log_dice
from collocations
order by id, busiest, place;
