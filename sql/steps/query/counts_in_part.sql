-- Each word's count in the chosen documents, and in the rest.
-- inputs: chosen
with one_group as (
    select document_id, '' as key, '' as value from chosen
)

select * from group_counts(members := one_group);
