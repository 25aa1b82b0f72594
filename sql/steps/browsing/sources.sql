-- The folders that the documents came from, by their last two parts; or a table's own name.
select
    array_to_string(
        if(
            starts_with(_documents.source, _inputs.path || ':'),
            parse_path(_inputs.path)[-1:],
            list_filter(parse_path(_documents.source)[-3:-2], lambda part: part <> '/')
        ),
        '/'
    ) as source,
    count(*) as documents
from _documents
semi join documents using (document_id)
left join _inputs using (input_id)
group by 1
order by 2 desc, 1 asc
limit 12;
