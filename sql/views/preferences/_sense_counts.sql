-- The split of every model, by ids.
with stored_senses as (
    select
        _tops.* exclude (sense_id, prior),
        _priors.concept_id,
        coalesce(_tops.prior, _priors.prior) as prior
    from _tops
    inner join _priors using (sense_id)
)

select * from split(weighed := stored_senses, norms := _pairs);
