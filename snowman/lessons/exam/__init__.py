"""Friday's spelling test: every word once, in order, and a score at the end."""
