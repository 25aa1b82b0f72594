-- inputs: profiled, known
select profiled.number, known.kind, sum(known.prior::decimal(9, 5))::double as weight
from profiled
inner join known on profiled.word = known.noun
group by all;
