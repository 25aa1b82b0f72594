-- G² and X² of each predicate's table under each parent. Its row for the child k has the cells
-- o = F(k,v) and t − o, where t = F(k). With V = Σ o and N = Σ t,
--     G² = 2 (Σ o ln(o/t) + Σ (t−o) ln(1 − o/t) − V ln(V/N) − (N−V) ln(1 − V/N))
--     X² = (Σ o²/t − V²/N) N² / (V (N−V))
-- A child that the predicate never takes adds nothing to these sums, so it needs no row in
-- `class_counts`. A cell under 1e-9 adds nothing either.
-- inputs: class_counts, margins
with cells as (
    select *, class_counts.estimate as o, margins.child_total as t
    from class_counts
    natural join margins
),

sums as (
    select
        columns('^(model|relation|predicate|slot_id|parent_id)$'),
        any_value(df) as df,
        any_value(table_total) as n,
        sum(o) as v,
        sum(
            case when o < 1e-9 then 0 else o * ln(o / t) end
            + case when t - o < 1e-9 then 0 else (t - o) * ln(1 - o / t) end
        ) as logs,
        sum(o * o / t) as squares
    from cells
    group by all
),

flagged as (
    select *, df = 0 or v < 1e-9 or n - v < 1e-9 as is_flat from sums
)

select
    * exclude (n, v, logs, squares, is_flat),
    case
        when is_flat then 0
        else greatest(0, 2 * (logs - v * ln(v / n) - (n - v) * ln(1 - v / n)))
    end as g2,
    case
        when is_flat then 0
        else greatest(0, (squares - v * v / n) * n * n / (v * (n - v)))
    end as x2
from flagged;
