-- One row for each iteration of a preference model.
-- iteration: Its number, from 1.
-- change: The share of all counts that moved from one sense to another.
select _models.model, _iterations.iteration, _iterations.change
from _iterations
inner join _models using (model_id);
