"""The players' record: rounds and papers, kept as facts in one SQLite file."""
