"""Quotes that the teacher typed make an entry one word. Those of CSV do not."""

import io

import docx
import openpyxl
import pytest
from helpers import run
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from snowman.vocabulary.entry import Entry
from snowman.wordfile import listing, read_word_list


def quoted_words(path, columns=()):
    entries = read_word_list(path, columns).entries
    assert not any('"' in entry.word or "“" in entry.word for entry in entries)
    return [entry.word for entry in entries if entry.is_quoted]


@pytest.mark.parametrize("word", ['"and/or"', "“and/or”"])
@pytest.mark.parametrize(
    "layout",
    [
        "{}",
        "cat\n{}\nbusy/business",
        "1. cat\n2. {}",
        "cat, {}, dog",
        "cat: A pet\n{}: Either one",
        "cat\tA pet\n{}\tEither one",
        "cat\n{} (either one)",
        "Word\tClue\ncat\tA pet\n{}\tEither one",
        "- **cat**\n- **{}**",
        "| Word | Clue |\n|-|-|\n| cat | A pet |\n| {} | Either one |",
        "cat\nA small pet\n{}\nOne or both\nhen\nA farm bird\nowl\nA night bird",
    ],
)
def test_in_typed_text(save, word, layout):
    assert quoted_words(save(layout.format(word))) == ["and/or"]


@pytest.mark.parametrize("word", ['"and/or"', "“and/or”"])
def test_in_a_workbook_and_a_document(save, word):
    book, handout = openpyxl.Workbook(), docx.Document()
    table_sheet = docx.Document()
    table = table_sheet.add_table(rows=0, cols=1)
    for text in ("cat", word, "busy/business"):
        book.active.append([text])
        handout.add_paragraph(text)
        table.add_row().cells[0].text = text
    for office_file in (book, handout, table_sheet):
        content = io.BytesIO()
        office_file.save(content)
        assert quoted_words(save(content.getvalue())) == ["and/or"]


def test_the_quotes_follow_the_column_that_is_played(save):
    path = save('"and/or": et/ou\nhe/she: "il/elle"')
    assert quoted_words(path, ["2", "1"]) == ["il/elle"]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        '"to like, to love",aimer\nto eat,manger\nto go,aller',
        '"to like, to love";aimer\nto eat;manger',
        'Word,Clue\n"to like, to love",aimer',
        'Word\tClue\n"to like, to love"\taimer',
        '"Word"\t"Clue"\n"colour/color"\t"A hue"',
    ],
)
def test_the_quotes_of_csv_do_not_count(save, text, name):
    assert quoted_words(save(text, name)) == []


@pytest.mark.parametrize("clue", ["", ",A clue"])
def test_a_saved_sheet_keeps_the_teachers_own_quotes(save, clue):
    text = f'cat{clue}\n"sportif, -ive"{clue}\n"""and/or"""{clue}'
    assert quoted_words(save(text, "a.csv")) == ["and/or"]


def test_a_list_is_printed_with_only_the_quotes_that_matter(save):
    entries = read_word_list(save('"cat"\n"and/or": Either\nbusy/business')).entries
    assert listing(entries) == 'cat\n"and/or"\tEither\nbusy/business'


WORDS = ["and/or", "friend(s)", "run (v)", "ready, set, go", "yes; no", "now or never"]
WORDS += ["sportif, -ive", 'say "a/b"', '"a" or "b"', "a [b]"]
any_entry = st.builds(
    lambda word, clue, is_quoted: Entry(word, clue, is_quoted=is_quoted),
    st.sampled_from(WORDS),
    st.sampled_from(["", "A clue"]),
    st.booleans(),
)
plain_entry = st.sampled_from(["cat", "ice cream", "New York", "hot dog"]).map(Entry)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.lists(any_entry | plain_entry, min_size=1, unique_by=lambda entry: entry.key))
def test_what_list_prints_reads_back_with_the_same_quotes(save, entries):
    assert read_word_list(save(listing(entries))).entries == entries


def test_the_game_lists_an_entry_with_its_quotes(save):
    assert run(save('cat\n"and/or"'), "--list").stdout == 'cat\n"and/or"\n'
