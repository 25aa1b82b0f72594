-- One row for each noun phrase of two to four words that is seen three times or more, and not
-- mostly in tables or headings: interest rate, balance of payments.
-- word_count: From 2 to 4.
-- freq: How often it is seen.
-- score: freq × √(freq / √(f(first word) × f(last word))): high if common and close-knit.
select * from term_scores(counted := _terms)
order by score desc, term asc;
