-- The association norm: A(c,v) = (F(c,v) / f(v)) / (F(c) / Σ f(v)).
-- `class_counts` has F(c,v) as `estimate`, f(v) as `freq` and Σ f(v) as `total`; `class_totals`
-- has F(c).
-- inputs: class_counts, class_totals
select
    class_counts.*,
    (class_counts.estimate / class_counts.freq)
    / (nullif(class_totals.estimate, 0) / class_counts.total) as association
from class_counts
inner join class_totals using (relation_id, concept_id);
