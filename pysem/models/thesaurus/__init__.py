"""Distributional thesauruses: contexts, weights and nearest neighbours."""
