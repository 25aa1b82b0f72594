-- The words of the corpus, and its phrases: terms and WordNet's compounds are among those.
select word from _words
union
select term from _mentions;
