-- Each place's sentence, cut at the token.
with single as (
    select *, position as last from _places
)

select * from lines(places := single);
