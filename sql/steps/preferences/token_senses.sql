-- The likeliest sense of each token, once its predicates have had their say. The confidence of an
-- ambiguous noun leaves $doubt for a sense that none of the evidence suggests.
-- inputs: use_senses, use_pairs, split, priors
with doubtful as (
    select * from use_senses where is_doubtful
),

factors as (
    select doubtful.sentence_id, doubtful.position, sense_id, product(split.factor) as factor
    from doubtful
    inner join use_pairs using (sentence_id, position)
    inner join split using (pair_id, sense_id)
    group by all
),

weighed as (
    select sentence_id, position, sense_id, share, share * coalesce(factor, 1) as weight
    from doubtful
    left join factors using (sentence_id, position, sense_id)
),

chosen as (
    select
        sentence_id,
        position,
        arg_max(sense_id, (weight::float, -sense_id)) as sense_id,
        max(weight) / sum(weight) * sum(share) as share
    from weighed
    group by all
    union all
    select sentence_id, position, sense_id, share
    from use_senses
    where not is_doubtful and share > 0.5
)

select
    $model_id as model_id,
    chosen.sentence_id,
    chosen.position,
    chosen.sense_id,
    round(100 * if(priors.prior = 1, 1, (1 - $doubt) * chosen.share))::tinyint as confidence
from chosen
inner join priors using (sense_id)
where chosen.sentence_id <= (select max(sentence_id) from _sentences)
order by chosen.sentence_id, chosen.position;
