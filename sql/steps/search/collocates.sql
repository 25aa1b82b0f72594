-- A word is expected in the windows as often as anywhere else.
-- inputs: hits, near, forms
with counts as (
    select
        lower(if($attribute = 'form', form, lemma)) as collocate,
        sum(in_windows.freq) filter (where pos <> 'punct')::bigint as freq,
        sum(forms.freq) filter (where pos <> 'punct')::bigint as corpus_freq,
        sum(sum(in_windows.freq)) over () as size,
        sum(sum(forms.freq)) over () as corpus_size
    from forms
    left join
        (select form_id, count(*) as freq from near group by all) as in_windows
        using (form_id)
    group by collocate
),

frequent as (
    select
        *,
        (select count(*) from hits) as hit_count,
        corpus_freq * size / corpus_size as expected,
        greatest(corpus_freq - freq, 0) as other_freq,
        greatest(corpus_size - size, 1) as other_size
    from counts
    where freq >= $min_freq
)

select
    collocate,
    freq,
    corpus_freq,
    14 + log2(2 * freq / (corpus_freq + hit_count)) as log_dice,
    log2(freq / expected) as mi,
    (freq - expected) / sqrt(freq) as t_score,
    log_likelihood
from log_likelihood(counts := frequent)
order by
    case $measure
        when 'log_dice' then log_dice
        when 'mi' then mi
        when 't_score' then t_score
        when 'log_likelihood' then log_likelihood
        else freq
    end desc,
    collocate asc
limit $limit;
