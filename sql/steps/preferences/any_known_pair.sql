-- inputs: named_pairs
select noun from noun_senses(spelled := named_pairs) limit 1;
