-- The rows of `neighbours`, with how common each neighbour is and what WordNet calls the pair.
-- neighbour: The similar word.
-- score: Its score in `neighbours`.
-- freq: How often the model saw the neighbour.
-- wordnet_relation: What the neighbour is to the word: antonym, synonym, hypernym (it lies above),
--   hyponym (below), sister or none.
select * from similar_words(lists := _neighbours);
