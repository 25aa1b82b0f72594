"""Patterns in CQL, and the SQL that finds their matches."""
