-- A value's count, its rate and its spread. `counts` has a row for each document that has it, with
-- the document's `size` and the `whole_size`. The dispersion is 1 − DP (Gries 2008): 1 if every
-- document has its fair share, and near 0 if a small part of the corpus has it all.
-- inputs: counts
select
    value,
    whole_size,
    sum(freq)::bigint as freq,
    1e6 * sum(freq) / whole_size as per_million,
    count(*) filter (where freq > 0) as documents,
    round(sum(least(freq / total, size / whole_size)) filter (where freq > 0), 6) as dispersion
from (select *, sum(freq) over (partition by value) as total from counts)
group by value, whole_size;
