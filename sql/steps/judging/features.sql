-- Each word's topics, and the tokens of its definitions, as numbers.
-- inputs: words, golds
select
    golds.gold_id,
    words.entry_id,
    dense_rank() over (order by golds.gold_id, _gold_entries.feature) as feature_id
from _gold_entries
inner join words using (word)
inner join golds using (gold);
