"""`pysem serve`: the operations of `pysem.api` over HTTP, for the front end in `pysem/web`."""
