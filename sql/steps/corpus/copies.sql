-- Of files with the same content, read in the same format, one is the original. It is chosen by
-- what is true of the files, so that the order of adding does not matter: one that was read whole,
-- then one with metadata, then the first by path.
with contents as (
    select
        input_id,
        path,
        metadata,
        concat_ws(
            ' ', digest, options ->> 'format', lower(coalesce(options ->> 'text_column', 'text'))
        ) as content,
        (options ->> 'mentioning') is not null as is_filtered
    from _inputs
    qualify count(*) over (partition by content) > 1
),

ranked as (
    select
        _documents.document_id,
        first_value(_documents.document_id) over (
            partition by contents.content, _documents.number
            order by contents.is_filtered, contents.metadata = '{}', contents.path
        ) as original_id,
        contents.metadata <> '{}' and row_number() over (
            partition by contents.content, _documents.number, contents.metadata
            order by contents.is_filtered, contents.path
        ) = 1 as is_listed
    from _documents
    inner join contents using (input_id)
    where _documents.version is null
)

select * from ranked where document_id <> original_id;
