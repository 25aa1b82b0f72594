-- One row for each distinct token of a headword's definitions in a gold dictionary.
-- token: A word of four letters or more that is not on the stop list.
select _gold_entries.gold, _gold_entries.word, feature as token
from _gold_entries
semi join (select gold from _golds where kind = 'definitions') as dictionaries using (gold);
