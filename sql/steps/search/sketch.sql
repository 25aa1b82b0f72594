-- inputs: best, patterns, phrases
select
    best.heading,
    best.relation,
    best.collocate,
    best.freq,
    best.log_dice,
    phrases.phrase,
    best.role,
    best.collocate_pos,
    patterns.freq as relation_freq,
    patterns.share as relation_share
from best
inner join patterns using (relation, role)
left join phrases using (relation, role, collocate)
order by best.group_rank, best.rank;
