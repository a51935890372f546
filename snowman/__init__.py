"""Snowman: guess the word a letter at a time before the snowman melts."""

__version__ = "1.0.0"
