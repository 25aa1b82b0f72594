-- inputs: profiled
select * from profiled where not is_known;
