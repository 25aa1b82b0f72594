-- inputs: named
select sentence_id, first as position, last from named where value = lower($form);
