-- Each token within $before tokens before a hit or $after after it, once for each such hit.
-- inputs: hits
select hits.*, _tokens.form_id
from _tokens
inner join hits
    on
        _tokens.sentence_id = hits.sentence_id
        and _tokens.position between hits.position - $before and hits.last + $after
        and _tokens.position not between hits.position and hits.last;
