"""What --list shows a teacher at a terminal."""

import io

import openpyxl
import pytest
from helpers import run

from snowman.reports import learning
from snowman.text import display_width, uncolored

TERM = """# Oak Class
Week 1 - Verbs
Adding -ed
jumped: The frog jumped.
rested: We rested.
jumped: Again.
Week 2 Red
otter
colour color
rested
Week 2 Blue
heron
reed"""


@pytest.fixture
def proof(save, monkeypatch):
    """Show a list at a terminal, and give the rows."""
    monkeypatch.setattr(learning, "is_terminal", lambda stream: True)

    def proof(content, *arguments, name="list.txt", **variables):
        result = run(save(content, name), "--list", *arguments, **variables)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout.splitlines()

    return proof


def as_one_line(rows):
    return " ".join(" ".join(rows).split())


def test_the_file_in_its_order_with_each_note_in_its_place(proof):
    assert proof(TERM) == [
        'x    line 1: "Oak Class" is not played: it is a heading or a comment',
        "",
        "Week 1 - Verbs: 2 words",
        'x    line 3: "Adding -ed" is not played: it is a title',
        "  1. jumped  The frog jumped.",
        "  2. rested  We rested.",
        'x    line 6: "jumped" is a duplicate, and counts once',
        "",
        "Week 2 Red: 3 words",
        "  1. otter",
        "? 2. colour color",
        "       line 9: played, but it is unlike the other entries",
        "  3. rested",
        "",
        "Week 2 Blue: 2 words",
        "  1. heron",
        "  2. reed",
        "",
        "6 words in 2 weeks. 1 repeat is not counted. 3 left out (x). 1 to check (?).",
        "To keep a line, write it like the others or put its word in double quotes. "
        "To leave one out, delete it or, in a typed list, start it with #.",
    ]


def test_its_advice_is_true(proof):
    rows = proof(TERM.replace("Adding -ed", '"Adding -ed"').replace("otter", "# otter"))
    assert "  1. Adding -ed" in rows
    assert "Week 2 Red: 2 words" in rows


def test_a_chosen_week_has_only_its_own_words_and_notes(proof):
    text = as_one_line(proof(TERM, "--week", "1"))
    assert text.startswith('Week 1 - Verbs: 2 words x line 3: "Adding -ed"')
    assert "2 words. 2 left out (x). None to check." in text


def test_weeks_side_by_side_are_shown_one_after_the_other(proof):
    rows = proof("Week 1,Week 2\ncat,dog\nhen,123\nfox,elk", name="a.csv")
    assert as_one_line(rows[2:]).startswith(
        "Week 1: 3 words 1. cat 2. hen 3. fox "
        'Week 2: 2 words 1. dog x line 3: "123" is not played: the word has no letters '
        "2. elk 5 words in 2 weeks."
    )


def test_the_groups_of_a_week_on_sheets_of_their_own(proof):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, words in [("Week 2 Red", "ant bee"), ("Week 2 Blue", "elk elk fox")]:
        sheet = book.create_sheet(name)
        for word in words.split():
            sheet.append([word])
    book.save(file)
    text = as_one_line(proof(file.getvalue(), "--week", "2", name="a.xlsx"))
    assert text.startswith("? the groups Red and Blue are joined")
    assert "Red: 2 words 1. ant 2. bee Week 2 Blue: 2 words 1. elk x line 2" in text


def test_no_note_is_hidden_by_the_others(proof):
    rows = proof("".join(f"{letter}at\n{n}\n" for n, letter in enumerate("bcfhmprstv")))
    assert sum("has no letters" in row for row in rows) == 10


def test_a_long_run_of_one_kind_is_folded(proof):
    rows = proof("cat\n" + "123\n" * 50 + "dog")
    assert rows[3:5] == ["x    and 48 more like these, up to line 51", "  2. dog"]
    assert "2 words. 50 left out (x). None to check." in rows


def test_a_run_of_one_doubt_is_said_once_and_every_word_is_marked(proof):
    rows = proof("otter\nheron\n" + "\n".join(f"{c}at / {c}ats" for c in "bchmr"))
    assert sum(row.startswith("?") for row in rows) == 5
    assert as_one_line(rows).count("with its slash (the same for the next 4)") == 1


def test_spelling_shows_the_words_that_are_taught_and_the_notes_on_them(proof):
    text = as_one_line(proof("make(ing)\nrecieve\nknight\nnight\nbecause", "--spell"))
    assert text.startswith(
        '1. make 2. making ? 3. recieve line 2: "recieve" is not in the dictionary'
    )


def test_spelling_shows_which_words_sound_the_same(proof):
    text = as_one_line(proof("because\nfriend\ncaster\ncastor", "--spell"))
    assert '"caster" and "castor" can sound the same' in text


def test_a_word_that_is_learned_says_so(proof, save):
    run(save("otter"), "--spell", "--player", "Ana", typed=["", "otter"])
    text = as_one_line(proof("otter\nheron", "--spell", "--player", "Ana"))
    assert text.startswith("1. otter (learned) 2. heron 2 words. 1 still to learn.")


@pytest.mark.parametrize("look", ["--plain", "--color=always"])
def test_a_narrow_window_has_it_all(proof, look):
    text = TERM + "\na very long phrase indeed: " + "It goes on and on. " * 5
    rows = proof(text, look, COLUMNS="40")
    assert max(map(display_width, rows)) <= 40
    assert as_one_line(map(uncolored, rows)).count("It goes on and on.") == 5


def test_control_codes_stay_out_of_it(proof):
    rows = proof("# \x1b[2Jtop\nWeek 1 \x1b[2J\ncat\nd\x1b[2Jog\nWeek 2\nhen\nfox")
    assert all(row.isprintable() for row in rows)


def test_the_list_for_reading_a_test_aloud_stays_bare(proof):
    assert proof("otter\nheron", "--test") == ["otter", "heron"]


def test_saved_output_is_only_the_words(save):
    assert run(save("Week 1\notter\nheron"), "--list").stdout == "otter\nheron\n"
