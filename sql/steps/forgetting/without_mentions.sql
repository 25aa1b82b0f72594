-- Terms and WordNet's compounds are among the mentions.
-- inputs: words
select word from words anti join _mentions on words.word = _mentions.term;
