-- One batch of trees, whichever front end made them.
-- `batch` has a row for each token: token and head are numbered through the batch, and `entry`
-- points into `entries`, which has the form. A role or a part of speech comes as its place in the
-- type, since casting from text takes three times as long.
-- inputs: batch
select
    token,
    head,
    entry,
    (enum_range(null::role)::role[])[role + 1] as role,
    (enum_range(null::part_of_speech)::part_of_speech[])[pos + 1] as pos,
    (enum_range(null::part_of_speech)::part_of_speech[])[head_pos + 1] as head_pos
from batch;
