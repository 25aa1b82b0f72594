-- One row for each member of a coordination, the first included. UD hangs every member on the
-- first, and spaCy each on the one before.
-- inputs: clauses
with recursive links as (
    select token, head, pos, head_pos
    from clauses
    where role = 'conjunct' and preposition is null and not has_subject and not has_copula
),

members (leader, token, pos) as (
    select distinct links.head, links.head, links.head_pos
    from links
    anti join links as above on links.head = above.token
    union all
    select members.leader, links.token, links.pos
    from members
    inner join links on members.token = links.head
)

select * from members;
