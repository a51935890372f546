"""The players' record: finished rounds, kept as facts in one SQLite file.

Play goes through `memory`, and reports through `rounds` and `figures`.
"""
