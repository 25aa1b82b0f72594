-- Resnik's selectional association: the largest p(C | v) log2 A(C,v) of a class C above the noun.
-- inputs: asked, class_counts, class_totals
with with_sizes as (
    select class_counts.*, _slots.freq, _slots.total
    from class_counts
    inner join _slots using (slot_id)
),

scores as (
    select slot_id, concept_id as ancestor_id, estimate / freq * log2(association) as score
    from association(class_counts := with_sizes, class_totals := class_totals)
)

select senses.row_id, max(scores.score) as score
from noun_senses(spelled := asked) as senses
inner join _closure using (concept_id)
inner join scores using (slot_id, ancestor_id)
group by all;
