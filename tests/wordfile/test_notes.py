"""A note quotes its entry, since Word shows no line numbers."""

import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list

WORDS = "because\nfriend\npeople\nisland\n"
GLOSSARY = "".join(f"{word}\nIt means a lot\n\n" for word in WORDS.split())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            f"Week 3 spellings\n{WORDS}",
            '"Week 3 spellings" is not played: it is a title',
        ),
        (
            f"Learn these words\n{WORDS}",
            '"Learn these words" is not played: it is an in',
        ),
        (f"Tricky:\n{WORDS}", '"Tricky:" is not played: it is a title'),
        (f"Name: ____\n{WORDS}", '"Name: ____" is not played: it is a line for a name'),
        (f"{WORDS}colour color", '"colour color" is played, but it is unlike'),
        (f"{WORDS}123", '"123" is not played: the word has no letters'),
        (f"cat: {'c' * 201}", '"cat" is played without its clue'),
        ("1. cat\n2. gray, grey", '"gray, grey" is read as 2 words'),
        ("1. cat\n2. elk, red deer", '"elk, red deer" is played only up to its first'),
        ("oa: boat, road", '"boat, road" is read as 2 words of one pattern'),
        (
            "Word,Clue\ncat,It purrs\n,It barks",
            '"It barks" is not played: its word cell',
        ),
        (
            "Word,Marks\ncat,1\nTotal,1",
            '"Total, 1" is not played: it is a row of totals',
        ),
        (f"{GLOSSARY[:-1]}Ask a friend first", '"Ask a friend first" is not played'),
    ],
)
def test_a_note_quotes_its_entry(save, text, note):
    assert note in "\n".join(read_word_list(save(text)).notes)


def test_a_quotation_is_short_and_has_no_control_codes(save):
    [note] = read_word_list(save(f"cat\n\x1b[2J{'a' * 5000}\x07")).notes
    assert f'line 2: "?[2J{"a" * 16}...{"a" * 19}?" is not played' in note


def test_a_refusal_quotes_the_unclear_line(save):
    with pytest.raises(WordListError, match=r'line 2 \("apple, a red fruit"\) has a'):
        read_word_list(save("cat\napple, a red fruit"))


def test_titles_are_counted_in_one_line_and_hide_no_other_note(save):
    lessons = (f"Lesson {n}\nShort a words\n{WORDS}" for n in range(1, 37))
    path = save("".join(lessons) + "colour color")
    notes = [note.removeprefix(f"{path}: ") for note in read_word_list(path).notes]
    assert notes[0].startswith('72 titles are not played, up to line 212: "Short a')
    assert 'line 217: "colour color" is played, but it is unlike' in "\n".join(notes)
