-- One row for each figure that the bench has measured. A model's go when it is rebuilt.
-- task: ratings, plausibility, senses or pseudo.
-- dataset: The file's name, or the split's settings.
-- method: The model itself, or a baseline on the same items.
-- measure: spearman or accuracy.
-- value: The figure.
-- ci_low: The lower end of its 95% confidence interval.
-- ci_high: The upper end.
-- items: The items of the dataset that the task can use.
-- covered: Those on which the figure is measured.
select
    _models.model,
    _results.task,
    _results.dataset,
    _results.method,
    _results.measure,
    _results.value,
    _results.low as ci_low,
    _results.high as ci_high,
    _results.items,
    _results.covered
from _results
inner join _models using (model_id);
