-- The best collocates of either side, from those most typical of the first to those of the second.
-- inputs: own, other, own_best, other_best
with shown as (
    select heading, relation, role, collocate from own_best
    union
    select heading, relation, role, collocate from other_best
)

select
    shown.heading,
    shown.relation,
    shown.collocate,
    coalesce(own.freq, 0) as freq,
    coalesce(other.freq, 0) as other_freq,
    own.log_dice,
    other.log_dice as other_log_dice,
    shown.role,
    coalesce(own.collocate_pos, other.collocate_pos) as collocate_pos
from shown
left join own using (relation, role, collocate)
left join other using (relation, role, collocate)
order by
    sum(coalesce(own.freq, 0) + coalesce(other.freq, 0))
        over (partition by shown.relation, shown.role)
    desc,
    shown.relation asc,
    shown.role asc,
    coalesce(own.log_dice, 0) - coalesce(other.log_dice, 0) desc,
    shown.collocate asc;
