"""Glossaries with each meaning below its word, and lists that only resemble them."""

import io

import docx
import pytest

MEANINGS = {
    "igloo": "A dome built of snow",
    "sled": "Another word for a sledge.",
    "icicle": "A hanging spike of frozen drips",
    "snow day": "When school stays shut",
}
ENTRIES = [f"{word}\t{meaning}" for word, meaning in MEANINGS.items()]
NOTE = "each word's clue is read from the line below it"


def set_out(layout):
    return "".join(layout.format(*entry) for entry in MEANINGS.items())


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        ("{}\n{}\n", "a.txt"),
        ("{}:\n    {}\n    It is seen in winter.\n", "a.txt"),
        ("{}\nnoun\n{}\n\n", "a.txt"),
        ("Word: {}\nType: noun\nMeaning: {}\n", "a.txt"),
        ("## {}\n\n{}\n\n", "a.md"),
        ("**{}**\n\n{}\n\nIt is seen in winter.\n\n", "a.md"),
        ("- {}\n  - {}\n", "a.md"),
        ("### 1. {}\n- **Also:** none\n- **Meaning:** {}\n- a\n- b\n- c\n", "a.md"),
    ],
)
def test_a_meaning_below_its_word(read, layout, name):
    entries, notes = read(set_out(layout), name)
    assert (entries, notes[0]) == (ENTRIES, f"line 1: {NOTE}")


def test_each_further_line_gets_a_note(read):
    remark = "not played: it is a remark on another entry"
    assert read(set_out("{}\n{}\nIt is seen in winter.\n\n"))[1] == [
        f"line 1: {NOTE}",
        *(f"line {number}: {remark}" for number in (3, 7, 11, 15)),
    ]


def test_a_term_without_a_meaning_is_played_alone(read):
    entries, _ = read(set_out("{}\n  {}\n") + "frost\nthaw")
    assert entries == [*ENTRIES, "frost", "thaw"]


def test_a_title_above_a_glossary(read):
    assert read("Winter\n" + set_out("{}\n{}\n")) == (
        ENTRIES,
        ["line 1: not played: it is a title", f"line 2: {NOTE}"],
    )


def test_translations_in_another_script(read):
    entries, _ = read("snow\nснег\nice\nлёд\ncold\nхолод\nwind\nветер")
    assert entries == ["snow\tснег", "ice\tлёд", "cold\tхолод", "wind\tветер"]


@pytest.mark.parametrize("is_heading", [True, False])
def test_a_glossary_in_a_document(read, is_heading):
    handout = docx.Document()
    handout.add_heading("Winter", level=1)
    for word, meaning in MEANINGS.items():
        if is_heading:
            handout.add_heading(word, level=2)
        else:
            handout.add_paragraph().add_run(word).bold = True
        handout.add_paragraph(meaning)
        handout.add_paragraph("It is seen in winter.")
    content = io.BytesIO()
    handout.save(content)
    entries, notes = read(content.getvalue())
    assert (entries, notes[0]) == (ENTRIES, f"line 2: {NOTE}")


@pytest.mark.parametrize(
    ("below", "played"),
    [
        ("{0}a, {0}b, {0}c, {0}d", "{0}a|{0}b|{0}c|{0}d"),
        ("- {0}a: It is a thing", "{0}a\tIt is a thing"),
        ("- a long way {0}\n- {0}a", "a long way {0}|{0}a"),
        ("a long way {0}\n{0}a", "a long way {0}|{0}a"),
        ("Learn these words by Friday.\n- {0}a", "{0}a"),
        (
            "go {0} a bit\nsit {0} a bit\nrun {0} a bit\nhop {0} a bit",
            "go {0} a bit|sit {0} a bit|run {0} a bit|hop {0} a bit",
        ),
    ],
)
def test_headings_over_lists_are_no_glossary(read, below, played):
    parts = ["up", "in", "on", "by"]
    text = "".join(f"## {part}wards\n{below.format(part)}\n" for part in parts)
    assert read(text, "a.md")[0] == "|".join(map(played.format, parts)).split("|")


@pytest.mark.parametrize(
    ("layout", "played"),
    [("- {}\n- {}\n", [0, 1]), ("# {}\n{}\n", [1])],
)
def test_bullets_and_comments_make_no_glossary(read, layout, played):
    expected = [entry[part] for entry in MEANINGS.items() for part in played]
    assert read(set_out(layout))[0] == expected


def test_an_order_under_each_heading_is_no_meaning(read):
    entries, _ = read(set_out("## {}\nWrite each one twice.\n{}\n"), "a.md")
    assert [entry for entry in entries if "Write" not in entry] == [*MEANINGS.values()]


@pytest.mark.parametrize("case", [str, str.upper])
def test_short_and_long_titles_in_turn_are_no_glossary(read, case):
    titles = "Heidi|The Secret Garden|Matilda|The Wind in the Willows|Holes|"
    titles += "James and the Giant Peach|Wonder|Where the Wild Things Are"
    assert read(case(titles).replace("|", "\n")) == (case(titles).split("|"), [])


def test_meanings_may_have_names_in_them(read):
    places = {"Oslo": "Norway", "Lima": "Peru", "Rome": "Italy", "Bonn": "Germany"}
    entries = [f"{city}\tA city in {land}" for city, land in places.items()]
    assert read("\n".join(entries).replace("\t", "\n"))[0] == entries
