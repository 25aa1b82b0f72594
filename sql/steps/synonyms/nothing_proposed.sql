select
    '' as word,
    '' as other,
    '' as pos,
    0::double as score
limit 0;
