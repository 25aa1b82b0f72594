-- G² and X² of each table of `_cells`. With o = F(k,v), t = F(k), V = Σ o and N = Σ t,
--     G² = 2 (Σ o ln(o/t) + Σ (t−o) ln(1 − o/t) − V ln(V/N) − (N−V) ln(1 − V/N))
--     X² = (Σ o²/t − V²/N) N² / (V (N−V))
-- A row with o = 0 adds nothing to these sums, and neither does a cell under 1e-9.
with sums as (
    select
        model,
        relation,
        predicate,
        slot_id,
        parent_id,
        any_value(df) as df,
        any_value(total) as total,
        sum(own) as own,
        sum(
            case when own < 1e-9 then 0 else own * ln(own / child_total) end
            + case
                when child_total - own < 1e-9 then 0 else
                    (child_total - own) * ln(1 - own / child_total)
            end
        ) as logs,
        sum(own * own / child_total) as squares
    from _cells
    group by all
),

flagged as (
    select *, df = 0 or own < 1e-9 or total - own < 1e-9 as is_flat from sums
)

select
    model,
    relation,
    predicate,
    slot_id,
    parent_id,
    df,
    case
        when is_flat then 0 else
            greatest(0, 2 * (logs - own * ln(own / total) - (total - own) * ln(1 - own / total)))
    end
        as g2,
    case
        when is_flat then 0 else
            greatest(0, (squares - own * own / total) * total * total / (own * (total - own)))
    end
        as x2
from flagged;
