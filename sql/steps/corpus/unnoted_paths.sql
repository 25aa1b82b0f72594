-- inputs: paths
select distinct * from paths anti join _read_paths using (digest, is_side_table);
