"""From text to dependency trees. Every front end ends in a `Parsed` batch."""
