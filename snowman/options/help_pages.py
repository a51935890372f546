"""The game's help for -h, and all of the help for --help."""

import argparse

from snowman import commands
from snowman.terminal import output
from snowman.text import printable, wrapped
from snowman.vocabulary import bank

_RULES = (
    "Guess the hidden word a letter at a time. A right letter shows wherever it "
    "belongs; a wrong one melts the snowman a little. Find the word before he is "
    "a puddle! Stuck? Type clue, hint or help."
)

# With the rules, this must fit a window of 80 by 24.
_FOR_A_PLAYER = """\
options:
  -d, --difficulty LEVEL  starter (age 5), easy (the default) or hard
  -t, --theme NAME        only one theme's words, such as animals or winter
  -g, --guesses N         how many wrong guesses end a round
  -w, --words FILE        play your own list of words
  --daily                 today's word, the same for everyone
  --two-player            one types a word, the other guesses
  --stats                 your wins and streaks
  --plain                 for screen readers: no picture or color

examples:
  snowman -d starter -t animals
  snowman --daily -d hard

To learn to spell, with a course or your own list: snowman --spell
For every option, and for teachers: snowman --help"""

_EXAMPLES = """\
examples:
  snowman -d starter -t animals
  snowman --daily -d hard
  snowman --spell --grade 2
  snowman week3.txt --spell
  snowman term.docx --week 3 --test --aloud
  snowman --scores"""


def show(parser: argparse.ArgumentParser, *, in_full: bool) -> None:
    """Print one of the two pages."""
    if in_full:
        output.say(_full_page(parser))
    else:
        output.say(f"{parser.format_usage()}\n{_paragraph(_RULES)}\n\n{_FOR_A_PLAYER}")


def _full_page(parser: argparse.ArgumentParser) -> str:
    """Every option, between the rules and the commands, themes and examples."""
    usual = list(bank.theme_files("easy"))
    others = [name for name in bank.theme_files("starter") if name not in usual]
    names = [*usual, *(f"{name} (with -d starter)" for name in others)]
    themes = _paragraph(printable("themes: " + ", ".join(names)))
    parser.description = _paragraph(_RULES)
    parser.epilog = f"{commands.help_text()}\n\n{themes}\n\n{_EXAMPLES}"
    parser.formatter_class = lambda prog: argparse.RawDescriptionHelpFormatter(
        prog, width=_width()
    )
    return parser.format_help().rstrip()


def _width() -> int:
    width, _ = output.size()
    return min(max(width or 80, 20), 80) - 1


def _paragraph(text: str) -> str:
    return "\n".join(wrapped(text.split(), _width()))
