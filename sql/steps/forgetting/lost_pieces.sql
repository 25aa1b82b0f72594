-- The pieces of spelling that no entry has any more.
select attribute_id
from _attributes
anti join _contexts using (attribute_id)
where prefix = 'spelling:';
