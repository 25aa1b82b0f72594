-- Those that name a lost word or preposition, and pieces of spelling that no entry has any more.
-- inputs: known
with prepositions as (
    select '' as word
    union
    select lower(form) from _forms
    union
    select substr(relation, strpos(relation, '_') + 1) from (select distinct relation from _triples)
)

select attribute_id, '' as prefix, null::varchar as word, '' as suffix
from _attributes
where
    word is not null
    and (
        case
            when prefix = 'spelling:' then attribute_id not in (select attribute_id from _contexts)
            else word not in (select word from known)
        end
        or regexp_extract(prefix || suffix, '(?:prep|nmod)_([^:]+)', 1)
        not in (select word from prepositions)
    );
