select factor from _attributes where attribute_id between $first and $last order by attribute_id;
