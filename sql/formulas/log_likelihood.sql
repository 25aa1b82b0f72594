-- G² for `freq` in `size` against `other_freq` in `other_size`; negative if the first rate is
-- lower.
-- inputs: counts
with expected as (
    select *, (freq + other_freq) / (size + other_size) as rate from counts
)

select
    * exclude (rate),
    2 * sign(freq - rate * size) * list_sum(
        list_transform(
            [
                [freq, size * rate],
                [other_freq, other_size * rate],
                [size - freq, size * (1 - rate)],
                [other_size - other_freq, other_size * (1 - rate)]
            ],
            lambda cell: case
                when cell[1] > 0 and cell[2] > 0 then cell[1] * ln(cell[1] / cell[2]) else 0
            end
        )
    ) as log_likelihood
from expected;
