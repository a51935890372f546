import re

import pytest

from snowman.wordfile import read_word_list

QUOTATION = re.compile(r'(?<=: )".*" is (?=not played|played|read as|cut short)')


@pytest.fixture
def read(read):
    """The usual `read`, less the notes' quotations, which test_notes.py checks."""

    def read_without_quotations(*arguments, **options):
        entries, notes = read(*arguments, **options)
        return entries, [QUOTATION.sub("", note) for note in notes]

    return read_without_quotations


@pytest.fixture
def words_by_week(save):
    """Read each week of a list in turn: {1: ["cat", "dog"], 2: ["hen"]}."""

    def words_by_week(content, name="list.txt", columns=()):
        path = save(content, name)
        return {
            number: list(map(str, read_word_list(path, columns, week=number).entries))
            for number, *_ in read_word_list(path, columns).weeks
        }

    return words_by_week
