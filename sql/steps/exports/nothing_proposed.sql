select word, neighbour as other, pos, score, wordnet_relation from similar_words limit 0;
