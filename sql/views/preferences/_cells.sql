-- F(k,v), from the split that each model's tops were found from.
select
    model,
    relation,
    predicate,
    concept_id,
    case tested_split when 'initial' then initial else estimate end as estimate
from _class_counts
where tested_split is not null;
