-- inputs: votes
select number, kind, sum(weight)::double as weight from votes group by all;
