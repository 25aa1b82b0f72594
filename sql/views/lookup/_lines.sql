-- Each place's sentence, cut at the token.
select * from lines(places := _places);
