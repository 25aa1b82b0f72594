-- inputs: roget, webster
insert into _golds values ('roget', 'topics', 1), ('webster', 'definitions', 2);

insert into _gold_entries
select 'roget', word, topic, topic_name
from roget
order by all;

insert into _gold_entries
select 'webster', word, unnest(tokens), null
from webster;
