select 0 as pair_id, 0 as sense_id, 0::float as prior limit 0;
