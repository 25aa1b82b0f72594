"""The file as a whole: making, opening, upgrading and checking it."""
