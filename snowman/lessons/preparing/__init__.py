"""Turning a list into words to learn, each with all that marking needs."""
