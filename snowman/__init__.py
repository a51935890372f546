"""Snowman: guess the word a letter at a time before the snowman melts.

Other programs may use `snowman.game` and `snowman.cli.main`. The rest is internal.
"""

__version__ = "1.5.0"
