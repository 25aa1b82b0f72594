-- The rows of `_judged` for one thesaurus.
-- inputs: words, golds, features, nearest
with judged_words as (
    select * from words where rank_from is not null
),

first_neighbours as (
    select
        judged_words.entry_id,
        judged_words.pos,
        judged_words.rank_from,
        nearest.neighbour_id,
        row_number() over (band order by md5(judged_words.word)) - 1 as turn,
        count(*) over band as band_size
    from judged_words
    inner join nearest using (entry_id)
    where nearest.place = 1
    window band as (partition by judged_words.pos, judged_words.rank_from)
),

-- Neighbours shuffled within the band: more often in a small band, where chance varies more.
shuffled as (
    select one.entry_id, other.neighbour_id, -other.turn as place
    from (
        select
            *,
            (turn + unnest(range(1, least(band_size, greatest(5, 4000 // band_size))))) % band_size
                as other_turn
        from first_neighbours
    ) as one
    inner join first_neighbours as other
        on one.pos = other.pos and one.rank_from = other.rank_from and one.other_turn = other.turn
    where one.entry_id <> other.neighbour_id
),

-- The key is one number so that the join begins from the pairs, never from the features.
shared as (
    select pairs.entry_id, pairs.neighbour_id, pairs.place, own.gold_id, count(*) as feature_count
    from (select * from nearest union all select * from shuffled) as pairs
    inner join features as own using (entry_id)
    semi join features as theirs
        on
            (own.feature_id << 32) + pairs.neighbour_id
            = (theirs.feature_id << 32) + theirs.entry_id
    group by all
),

tallies as (
    select
        entry_id,
        gold_id,
        bool_or(place = 1) as is_hit,
        count(*) filter (where place between 1 and 5) as hits_5,
        count(*) filter (where place between 1 and 10) as hits_10,
        count(*) filter (where place <= 0) as shuffled_hits
    from shared
    inner join golds using (gold_id)
    where shared.feature_count >= golds.needed
    group by all
)

select
    judged_words.entry_id,
    golds.gold,
    first_neighbours.neighbour_id,
    covered.entry_id is not null as is_covered,
    tallies.is_hit is true as is_hit,
    coalesce(tallies.hits_5, 0) as hits_5,
    coalesce(tallies.hits_10, 0) as hits_10,
    coalesce(tallies.shuffled_hits / shuffles.turns, 0) as chance
from judged_words
cross join golds
left join first_neighbours using (entry_id)
left join (select distinct entry_id, gold_id from features) as covered using (entry_id, gold_id)
left join tallies using (entry_id, gold_id)
left join (select entry_id, count(*) as turns from shuffled group by all) as shuffles
    using (entry_id)
order by judged_words.entry_id, golds.gold;
