-- inputs: pieces
select entry_id, $label::smallint as label_id, text_id, 1::double as freq from pieces;
