import pytest

from snowman.vocabulary.entry import WordListError

PETS = ["cat\tIt purrs", "guinea pig\tIt squeaks"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    "sheet",
    [
        "cat|It purrs\nguinea pig|It squeaks",
        "Word|Clue\ncat|It purrs\nguinea pig|It squeaks",
        "DEFINITION|terms\nIt purrs|cat\nIt squeaks|guinea pig",
        "Word (English)|Hint / help\ncat|It purrs\nguinea pig|It squeaks",
        "Pet|Meaning\ncat|It purrs\nguinea pig|It squeaks",
        "#|Word|Kind|Hint\n1|cat|noun|It purrs\n2|guinea pig|noun|It squeaks",
        "1|cat|It purrs\n2|guinea pig|It squeaks",
        '|||\n|"cat"||"It purrs"\n|||\n|guinea pig||It squeaks',
        "Pets|\nName:|Date:\n|\nWord|Clue\ncat|It purrs\nguinea pig|It squeaks",
        "Pets|\n|\ncat|It purrs\nguinea pig|It squeaks",
        'sep=|\ncat|"It\npurrs"\nguinea pig|It squeaks',
    ],
)
def test_ways_to_export_two_pets(read, sheet, delimiter):
    assert read(sheet.replace("|", delimiter), "pets.CSV")[0] == PETS


def test_a_header_marks_a_sheet_whatever_the_file_is_called(read):
    assert read("Clue,Word\nIt purrs,cat\nIt squeaks,guinea pig")[0] == PETS


def test_quoted_cells_hold_commas_and_quotes(read):
    entries, _ = read('"ready, go","Say ""go"", then run"\ncat,', "a.csv")
    assert entries == ['ready, go\tSay "go", then run', "cat"]


def test_commas_in_the_clues_of_a_semicolon_sheet(read):
    entries, _ = read("cat;Soft, warm, loud\ndog;Big, wet", "a.csv")
    assert entries == ["cat\tSoft, warm, loud", "dog\tBig, wet"]


@pytest.mark.parametrize(
    "sheet", ["cat\ndog\nfox", "Word\ncat\ndog\nfox", "cat,dog,fox"]
)
def test_one_column_or_one_row(read, sheet):
    assert read(sheet, "a.csv")[0] == ["cat", "dog", "fox"]


@pytest.mark.parametrize("first", ["answer\ta reply", "term\tPart of a school year"])
def test_a_word_that_could_name_a_column_is_still_played(read, first):
    sheet = first.replace("\t", ",") + "\ncat,It purrs"
    assert read(sheet, "a.csv") == ([first, PETS[0]], [])


def test_every_row_left_out_gets_a_note(read):
    assert read('Pets,\nWord,Clue\ncat,"It\npurrs"\n,It barks', "a.csv")[1] == [
        "line 1: not played: it is a title",
        "line 5: not played: its word cell is empty",
    ]


def test_clues_that_seem_to_come_first_get_a_note(read):
    _, [note] = read("It purrs,cat\nIt barks,dog", "a.csv")
    assert note == "line 1: if the clues come first, add --columns 2,1"


def test_an_open_quote_cannot_swallow_rows(read):
    with pytest.raises(WordListError, match="line 2 has a double quote"):
        read('cat,It purrs\ndog,"It barks\nfox,It hides', "a.csv")


@pytest.mark.parametrize("header", ["", "Word,Clue\n"])
def test_a_row_that_starts_with_a_hash_is_data(read, header):
    entries, _ = read(f"{header}#winning,a boast\n# Pets\ncat,It purrs", "a.csv")
    assert entries == ["#winning\ta boast", PETS[0]]


@pytest.mark.parametrize("line", ["# hen,It clucks", "#hen", "#Birds,"])
def test_a_comment_that_could_be_a_row_gets_a_note(read, line):
    note = "line 2: not played: it is a comment, since it starts with #"
    assert read(f"cat,It purrs\n{line}", "a.csv") == (PETS[:1], [note])


@pytest.mark.parametrize("code", ["\x0b", "\x0c", "\u2028"])
def test_only_a_line_ending_ends_a_row(read, code):
    assert read(f"cat,It{code}purrs\nguinea pig,It squeaks", "a.csv") == (PETS, [])


def test_a_column_of_words_with_clues_has_quotes_only_for_its_commas(read):
    text = 'coil: A spiral\n"moist: Damp, or wet"\nloyal: True to a friend\n'
    assert read(text, "a.csv") == (
        ["coil\tA spiral", "moist\tDamp, or wet", "loyal\tTrue to a friend"],
        [],
    )
