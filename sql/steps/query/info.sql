with facts (item, value) as (
    values
        ('format', (select format_version::varchar from _file)),
        ('wordnet', (select wordnet from _file)),
        ('documents', (select count(*)::varchar from documents)),
        ('sentences', (select count(*)::varchar from sentences)),
        ('tokens', (select coalesce(sum(freq), 0)::varchar from _forms)),
        ('words', (select count(*)::varchar from words)),
        ('triples', (select count(*)::varchar from _triples)),
        ('terms', (select count(*)::varchar from _terms)),
        (
            'metadata',
            (select array_to_string(list(distinct key order by key), ', ') from _metadata)
        ),
        ('gold standards', (select string_agg(gold, ', ' order by gold) from _golds)),
        ('reviewed pairs', (select nullif(count(*), 0)::varchar from _reviews)),
        ('skipped records', (select nullif(count(*), 0)::varchar from _skipped))
)

select * from facts where value <> '';
