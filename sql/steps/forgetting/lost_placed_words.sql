-- inputs: known
select word, word as other
from (select word from _placements union select other from _placement_evidence)
where word not in (select word from known);
