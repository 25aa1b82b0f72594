-- inputs: margins
select coalesce(max(df), 0) as most from margins;
