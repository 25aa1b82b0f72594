-- A pair's count, shared among the senses c of its noun:
--     f(n,c,v) = f(n,v) × prior(c) × factor(c,v) / Σ prior × factor
-- With an even prior and A(top(c,v),v) as the factor, this is Clark and Weir's re-estimation.
-- inputs: weighed, norms
select
    *,
    freq * weighed.prior as initial,
    freq * weighed.prior * weighed.factor / norms.norm as estimate
from weighed
natural join norms;
