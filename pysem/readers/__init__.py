"""From the files that people have to documents, passages and triples."""
