-- The pattern of a table macro that shows one predicate's rows of a private view.
create macro some_rows(model_name, relation_name, predicate_name) as table
    select * from _some_rows
    where model = model_name and relation = relation_name and predicate = predicate_name;
