-- inputs: attributes
select attribute_id, '' as prefix, null::varchar as word, '' as suffix from attributes;
