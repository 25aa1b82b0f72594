-- `confidence` is the estimate that the two words can stand for each other. `score` rises with it,
-- and is lowered where a rule does little: for rare words, which few searches meet, and for two
-- that most tokenizers read alike, such as `wild type` and `wild-type`.
-- inputs: features, weights
with terms as (
    select word, other, pos, feature, value
    from (select * exclude (kind, freq, other_freq, sentence_id) from features)
    unpivot (value for feature in (columns(* exclude (word, other, pos))))  -- noqa: PRS
    union all
    select word, other, pos, kind, 1 from features
),

sums as (
    select word, other, pos, sum((value * weight)::decimal(9, 5)) as logit
    from terms
    inner join weights using (feature)
    group by all
)

select
    features.word,
    features.other,
    features.pos,
    features.kind,
    features.freq,
    features.other_freq,
    features.sentence_id,
    features.two_letters = 0
    and features.short_is_common < 0.5
    and (features.kind <> 'acronym' or features.agreed_definition >= 0.66) as is_clear,
    round(1 / (1 + exp(-sums.logit)), 3) as confidence,
    round(
        confidence ** 1.5 / (1 + $half_at / sqrt(features.freq * features.other_freq))
        * if(regexp_extract_all(word, '[^ .-]+') = regexp_extract_all(other, '[^ .-]+'), 0.3, 1),
        4
    ) as score
from features
inner join sums using (word, other, pos);
