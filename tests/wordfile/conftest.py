import re

import pytest

QUOTATION = re.compile(r'(?<=: )".*" is (?=not played|played|read as|cut short)')


@pytest.fixture
def read(read):
    """The usual `read`, less the notes' quotations, which test_notes.py checks."""

    def read_without_quotations(*arguments, **options):
        entries, notes = read(*arguments, **options)
        return entries, [QUOTATION.sub("", note) for note in notes]

    return read_without_quotations
