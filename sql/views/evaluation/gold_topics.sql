-- One row for each word of each topic of a gold thesaurus.
-- topic: The topic's number or code, such as 16a.
-- topic_name: Its heading, where it has one.
select _gold_entries.gold, _gold_entries.word, feature as topic, label as topic_name
from _gold_entries
semi join (select gold from _golds where kind = 'topics') as thesauruses using (gold);
