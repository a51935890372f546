"""Where the next word comes from. Each kind of play is one kind of Source."""
