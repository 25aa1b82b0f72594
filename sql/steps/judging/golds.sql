select gold, needed, row_number() over (order by gold)::smallint as gold_id
from _golds
where $gold is null or gold = $gold;
