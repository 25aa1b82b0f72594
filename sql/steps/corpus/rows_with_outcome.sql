-- inputs: decided
select * from decided where list_contains($outcomes, outcome);
