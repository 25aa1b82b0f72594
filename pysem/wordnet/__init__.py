"""WordNet: its files, and the inflection rules that go with its word lists."""
