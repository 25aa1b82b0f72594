"""Measure pysem and its peers: python -m benchmarks --help."""
