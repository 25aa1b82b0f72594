"""The DuckDB file: making it, opening it, and running SQL on it."""
