-- The count of a renamed form passes from its old word to its new one.
-- inputs: renamed
select unnest([old_word_id, word_id]) as word_id, unnest([-freq, freq])::double as freq
from renamed;
