-- One row for each ordered pair of thesauruses in each band: McNemar's test on the words to
-- which both give a neighbour.
-- other: The model that it is compared with.
-- words: The words to which both give a neighbour.
-- only_model: Those that only the model hits.
-- only_other: Those that only the other hits.
-- chi2: (only_model − only_other)² / (only_model + only_other); 0 when both are 0.
-- p_value: The exact two-sided binomial probability.
-- holm_p_value: p_value, corrected by Holm's method for the number of bands.
select * from mcnemar(bands := _bands);
