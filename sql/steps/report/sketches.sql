-- inputs: shown
with ranked as (
    select
        shown.id,
        sketches.heading,
        sketches.collocate,
        sketches.freq,
        sketches.log_dice,
        sum(sketches.freq) over headed as total,
        row_number() over (headed order by sketches.log_dice desc, sketches.collocate asc) as place
    from shown
    inner join sketches using (word, pos)
    window headed as (partition by shown.id, sketches.heading)
    qualify place <= 6
)

select id, heading, list([collocate, printf('%g', freq), printf('%.1f', log_dice)] order by place)
from ranked
where total >= 2
group by id, heading, total
qualify row_number() over (partition by id order by total desc, heading asc) <= 6
order by id asc, total desc, heading asc;
