-- The attributes whose word the corpus still has.
select attribute_id, prefix, prefix || word || suffix as attribute, factor
from _attributes
where word is not null;
