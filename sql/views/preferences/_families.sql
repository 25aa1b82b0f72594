-- The margins of the χ² tables, from the split that each model's tops were found from.
with tested as (
    select
        _models.model,
        relations.relation,
        _class_totals.concept_id,
        case _models.tested_split
            when 'initial' then _class_totals.initial else _class_totals.estimate
        end::double as estimate
    from _models
    inner join (select distinct model_id, relation, relation_id from _slots) as relations
        using (model_id)
    inner join _class_totals using (relation_id)
    where _models.tested_split is not null
)

select * from chi_square_margins(class_totals := tested);
