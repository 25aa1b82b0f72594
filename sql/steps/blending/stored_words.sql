-- inputs: trusts, vectors
select trusts.* exclude (vector_row), vectors.vector
from trusts
left join vectors using (entry_id)
order by trusts.entry_id;
