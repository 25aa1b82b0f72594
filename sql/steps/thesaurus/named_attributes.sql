-- inputs: attributes, texts
select
    attributes.attribute_id,
    $id as model_id,
    attributes.prefix,
    texts.word,
    attributes.suffix,
    attributes.factor
from attributes
inner join texts using (text_id)
order by attributes.attribute_id;
