-- A concept with a large enough share is a class. Otherwise it has its parent's.
-- inputs: level, shares
select
    shares.concept_id,
    if(shares.share >= $fine_share, shares.concept_id, level.fine_id) as fine_id,
    if(shares.share >= $broad_share, shares.concept_id, level.broad_id) as broad_id
from level
inner join shares on level.concept_id = shares.parent_id;
