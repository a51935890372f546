"""Which weeks a typed list has, and what choosing one of them gives."""

import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list

TERM = {
    1: ["hedge", "lodge", "nudge"],
    2: ["knit", "gnome", "hedge"],
    3: ["wren", "wreck", "wrote"],
}


def term(heading, joiner="\n", line="{}"):
    return "\n\n".join(
        heading.format(n=n, day=7 * n) + joiner.join(map(line.format, words))
        for n, words in TERM.items()
    )


def headed(*headings):
    pairs = zip(headings, TERM.values(), strict=True)
    return "\n".join("\n".join([heading, *words]) for heading, words in pairs)


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    "heading",
    [
        "Week {n}",
        "Week {n}:",
        "Spelling List {n}",
        "Lesson {n}\nWords with -dge or a silent letter",
        "Week {n} - Silent letters",
        "### Chapter 0{n} Winter",
        "#unit {n} winter",
        "**Week {n}**",
        "Unit 4, Week {n}",
        "Jan {day}",
        "Week of January {day}",
    ],
)
def test_a_week_is_the_words_under_its_heading(words_by_week, heading, case):
    expected = {n: list(map(case, words)) for n, words in TERM.items()}
    assert words_by_week(case(term(f"{heading}\n"))) == expected


@pytest.mark.parametrize(
    "text",
    [
        term("Week {n}\n", line="- {}"),
        term("Week {n}\n", ", "),
        term("Week {n}\n", "\t"),
        term("Week {n}: ", ", "),
        term("Week {n}: ", "; "),
        term("Week {n}, ", ", "),
        term("Week {n}\t", ", "),
        term("Jan {day}\n", ", ").replace("\n\n", "\n"),
        term("Week {n}\n").replace("\n", "\n\n"),
        "Year 2 Spellings\n" + term("Week {n}\n"),
    ],
)
def test_however_the_words_are_set_out(words_by_week, text):
    assert words_by_week(text) == TERM


def test_without_a_week_the_whole_list_is_played_and_a_word_counts_once(read):
    entries, _ = read(term("Week {n}\n"))
    assert entries == [*TERM[1], "knit", "gnome", *TERM[3]]


@pytest.mark.parametrize(
    ("headings", "weeks"),
    [
        (
            ["Lesson 2", "Lesson 3", "Lesson 9"],
            [(2, "Lesson 2"), (3, "Lesson 3"), (9, "Lesson 9")],
        ),
        (
            ["Week 1", "Week 2", "Week 1"],
            [(1, "Week 1"), (2, "Week 2"), (3, "week 3 (Week 1)")],
        ),
        (
            ["May 3", "May 10", "June 1"],
            [(1, "week 1 (May 3)"), (2, "week 2 (May 10)"), (3, "week 3 (Jun 1)")],
        ),
        (["Week 1", "Week 1", "Week 2"], [(1, "Week 1"), (2, "Week 2")]),
        (
            ["Unit 7\nWeek 1", "Week 2", "Unit 8\nWeek 3"],
            [(1, "Week 1"), (2, "Week 2"), (3, "Week 3")],
        ),
    ],
    ids=["gaps", "starting again", "dates", "a second page", "in units"],
)
def test_weeks_keep_their_numbers_or_else_are_counted(save, headings, weeks):
    found = read_word_list(save(headed(*headings))).weeks
    assert [(week.number, week.label) for week in found] == weeks


def test_a_label_shows_no_word_and_no_control_code(save):
    path = save(headed("Week 1: hedge\x1b[2J", "Week 2", "Week 3"))
    assert read_word_list(path, week=1).week == (1, "Week 1", "Week 1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            headed("Week 1", "Week 2", "Week 3") + "\nWeek 7\nsign\ngnat",
            "this list has no week 5; its weeks are 1 to 3, 7$",
        ),
        ("Week 4\ncat\ndog", "this list has no week 5; its only week is 4$"),
        ("cat\ndog", 'this list has no weeks to choose from.*"Week 1"'),
        ("Week 4\ncat\ndog\nWeek 5\nWeek 6\nhen\nfox", "its weeks are 4, 6$"),
    ],
)
def test_a_week_that_is_not_there(save, text, message):
    with pytest.raises(WordListError, match=message):
        read_word_list(save(text), week=5)


@pytest.mark.parametrize(
    "text",
    [
        "flag\nparade\nJuly 4\npicnic",
        "week: Seven days\nfortnight: Week 1 and week 2\nlesson: A class",
        "ice\nsnow\nList 3 things that melt.\nfrost",
    ],
)
def test_an_entry_or_a_sentence_is_no_week(save, text):
    assert read_word_list(save(text)).weeks == []


def test_notes_are_about_the_chosen_week_only(save):
    path = save("Week 1\ncat\n123\ndog\nWeek 2\ncat\nhen\nhen")
    notes = read_word_list(path, week=2).notes
    assert [note.removeprefix(f"{path}: ") for note in notes] == [
        'line 8: "hen" is a duplicate, and counts once',
    ]


def test_a_late_week_of_a_long_list(save):
    words = "".join(f"{letter}at\n" for letter in "bcfhmprstv")
    text = "".join(f"Lesson {n}\nShort a words\n{words}" for n in range(1, 41))
    word_list = read_word_list(save(f"{text}yak"), week=40)
    assert list(map(str, word_list.entries)) == [*words.split(), "yak"]


def test_a_first_heading_in_bold_is_no_note_on_the_other_weeks(save):
    path = save("**Jan 5**\nAnt\nBee\nCow\nDog\nElk\nFox\n**Jan 12**\nGnu\nHen")
    assert read_word_list(path, week=2).notes == []


def test_the_chosen_weeks_subtitle_gets_a_note_and_its_heading_none(save):
    path = save("Week 1\nShort a words\ncat\nhat\nWeek 2\nAdding -ed\nhopped\nrested")
    [note] = read_word_list(path, week=2).notes
    assert note.endswith('line 6: "Adding -ed" is not played: it is a title')
