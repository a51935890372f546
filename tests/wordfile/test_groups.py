"""The groups of one week, and what is said of the columns that a week is in."""

import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list

RED, BLUE = ["ant", "bee"], ["cricket", "dragonfly"]
JOINED = 'the groups Red and Blue are joined; --week "2 blue" chooses one'


def term(first, second):
    return "\n".join(["Week 1", "elk", "fox", first, *RED, second, *BLUE])


def words(word_list):
    return [entry.word for entry in word_list.entries]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("a.txt", term(heading.format("Red"), heading.format("Blue")))
            for heading in [
                "Week 2 {}",
                "Week 2: {}",
                "Week 2 ({})",
                "## Week 2 - {}",
                "{} Week 2",
                "Week 2 {} spellings: long a",
                "Year 3 Spellings - Week 2 - Insects - {}",
            ]
        ),
        ("a.txt", "Week 2 Red: ant, bee\nWeek 2 Blue: cricket, dragonfly"),
        ("a.csv", term("Week 2 Red", "Week 2 Blue")),
        ("a.csv", "Week 2 Red,Week 2 Blue\nant,cricket\nbee,dragonfly"),
        (
            "a.csv",
            "Week 1 Red,Week 1 Blue,Week 2 Red,Week 2 Blue\n"
            "elk,gnu,ant,cricket\nfox,hen,bee,dragonfly",
        ),
        (
            "a.csv",
            "Week,Word\nWeek 2 Red,ant\nWeek 2 Red,bee\n"
            "Week 2 Blue,cricket\nWeek 2 Blue,dragonfly",
        ),
    ],
)
def test_a_group_is_chosen_or_else_a_note_names_them(save, name, text):
    path = save(text, name)
    blue, both = (read_word_list(path, week=2, group=each) for each in ("bLUE", ""))
    assert (words(blue), blue.group, blue.week.label) == (BLUE, "Blue", "Week 2")
    assert blue.groups == both.groups == ["Red", "Blue"]
    assert (words(both), both.group) == (RED + BLUE, "")
    assert JOINED in "".join(both.notes)
    assert JOINED not in "".join(blue.notes)


@pytest.mark.parametrize("wanted", ["b", "Group B", " group  b "])
def test_the_word_group_need_not_be_typed(save, wanted):
    path = save(term("Week 2 Group A", "Week 2 Group B"))
    word_list = read_word_list(path, week=2, group=wanted)
    assert (words(word_list), word_list.group) == (BLUE, "Group B")


@pytest.mark.parametrize(
    "text",
    [
        term("Week 2", "Week 2"),
        term("Week 2: long a", "Week 2: long e"),
        term("Week 2: Insects", "Week 2"),
        term("Week 2: Insects", "WEEK 2: INSECTS (continued)"),
        term("Week 2, page 1", "Week 2, page 2"),
        "Week 2: ant, bee\nWeek 2: cricket, dragonfly",
    ],
)
def test_a_subtitle_or_a_second_page_is_no_group(save, text):
    word_list = read_word_list(save(text), week=2)
    assert (words(word_list), word_list.groups) == (RED + BLUE, [])


def test_a_group_has_its_second_page_and_the_words_that_come_before_any_group(save):
    path = save(
        "Week 2\nall\nof\nWeek 2 Red\nant\nbee\n"
        "Week 2 (cont.)\ncow\ndog\nWeek 2 Blue\nelk\nfox"
    )
    assert words(read_word_list(path, week=2, group="red")) == [
        *("all", "of", "ant", "bee", "cow", "dog")
    ]


def test_the_groups_of_a_lists_only_week_are_named_without_choosing_it(save):
    word_list = read_word_list(save("Week 2 Red\nant\nbee\nWeek 2 Blue\ncow\ndog"))
    assert word_list.groups == ["Red", "Blue"]
    assert JOINED in "".join(word_list.notes)


@pytest.mark.parametrize(
    ("week", "message"),
    [
        (2, 'Week 2 has no group "green"; its groups are Red and Blue$'),
        (1, 'Week 1 has no group "green"; it is one list$'),
    ],
)
def test_a_group_that_is_not_there(save, week, message):
    path = save(term("Week 2 Red", "Week 2 Blue"))
    with pytest.raises(WordListError, match=message):
        read_word_list(path, week=week, group="green")


@pytest.mark.parametrize(
    ("name", "text", "account"),
    [
        ("a.csv", "Week 1,Week 2\nant,cow\nbee,dog", "Words from column 2; no clues."),
        (
            "a.md",
            "# Week 1\n|Word|Clue|\n|-|-|\n|ant|It digs|\n\n"
            "# Week 2\n|Meaning|Term|\n|-|-|\n|It moos|cow|",
            "Words from column 2 (Term); clues from column 1 (Meaning).",
        ),
        ("a.md", "# Week 1\n|Word|Clue|\n|-|-|\n|ant|It digs|\n\n# Week 2\ncow", ""),
    ],
)
def test_the_columns_that_are_named_are_the_chosen_weeks(save, name, text, account):
    assert read_word_list(save(text, name), week=2).account == account


@pytest.mark.parametrize(
    ("columns", "heading"),
    [((), ""), (("english",), "English"), (("1", "2"), "French")],
)
def test_the_heading_of_the_column_that_was_asked_for(save, columns, heading):
    path = save("French,English\nchat,cat\nchien,dog", "a.csv")
    assert read_word_list(path, columns).column_heading == heading


def test_a_longer_column_beside_the_chosen_one_gets_no_note(read):
    table = "Red,Blue,Green\ncat,garden,garden\n,window,window\n,,castle\n"
    assert read(table, "groups.csv", ["Red"]) == (["cat"], [])


@pytest.mark.parametrize("wanted", ["b", "List B"])
def test_a_weeks_lists_are_its_groups(save, wanted):
    path = save("Week 2 List A\nsun\nrun\nWeek 2 List B\nsummer\nrunner")
    assert read_word_list(path, week=2).groups == ["A", "B"]
    chosen = read_word_list(path, week=2, group=wanted)
    assert [entry.word for entry in chosen.entries] == ["summer", "runner"]


def test_a_heading_that_may_be_a_word_gives_way_to_its_number(save):
    path = save("Blue,Green\ncat,cat\ndog,dog\nfish,fish\n,horse\n", "groups.csv")
    assert read_word_list(path, ["2"]).column_heading == "column 2"
