"""Putting documents into the file and taking them out."""
