select * from _mentions semi join _terms using (term);
