"""What predicates take as arguments, in terms of WordNet's noun hierarchy."""
