-- inputs: readings
select word from readings;
