-- inputs: chosen
with one_group as (
    select document_id, '' as key, '' as value from chosen
)

select * exclude (key, value) from group_counts(members := one_group);
