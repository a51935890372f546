"""The players' record: finished rounds, kept as facts in one SQLite file."""
