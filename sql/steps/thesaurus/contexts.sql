-- inputs: weights
select entry_id, attribute_id, freq, strength from weights;
