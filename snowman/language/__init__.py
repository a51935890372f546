"""What is known about words: dictionaries, endings, shorthand and sounds."""
