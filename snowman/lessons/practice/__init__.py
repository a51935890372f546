"""Practice, which is for vocabulary: from a clue to its word."""
