import pytest

WORDS = ["because", "friend", "people", "island", "enough"]


def with_line(line, place):
    return "\n".join([*WORDS[:place], line, *WORDS[place:]])


@pytest.mark.parametrize("place", [0, 2, 5])
@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Week 2", "a title"),
        ("Unit 3 - Autumn", "a title"),
        ("----- Other -----", "a title"),
        ("Bonus words", "a title"),
        ("Table 1", "a title"),
        ("[Tricky]", "a title"),
        ("── Monday ──", "a title"),
        ("TOPIC: The seaside", "an instruction"),
        ("Name: ________  Date: ______", "a line for a name or a date"),
        ("Prénom : …………", "a line for a name or a date"),
        ("Date: 12 March", "an instruction"),
        ("Teacher: Mrs Smith", "an instruction"),
        ("Read each one, then write it.", "an instruction"),
        ("Test on Friday", "an instruction"),
    ],
)
def test_what_is_surely_no_entry_is_left_out(read, line, kind, place):
    note = f"line {place + 1}: not played: it is {kind}"
    assert read(with_line(line, place)) == (WORDS, [note])


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("snow/снег", 2),
        ("caught / taught", 2),
        ("colour color", 2),
        ("snow снег", 2),
        ("Who Framed Roger Rabbit?", 1),
        ("Good luck!", 5),
        ("12 March", 0),
        ("Winter Animals", 0),
        ("Animals", 0),
        ("CHALLENGE", 3),
        ("learn these for friday", 0),
        ("a small pet", 1),
    ],
)
def test_a_doubtful_line_is_played_with_a_note(read, line, place):
    entries, [note] = read(with_line(line, place))
    assert entries[place] == line
    assert note.startswith(f"line {place + 1}: played")


def test_a_title_straight_above_a_sheets_rows(read):
    assert read("Winter Animals,\nfox,It hunts\nhare,It hops", "a.csv")[1] == [
        "line 1: played, but it is unlike the other entries"
    ]


def test_words_with_only_spaces_between_them(read):
    entries, [note] = read("cat dog hen fox")
    assert entries == ["cat dog hen fox"]
    assert "spaces alone do not set words apart" in note


@pytest.mark.parametrize(
    "entries",
    [
        ["February", *WORDS, "New York", "ice cream", "Mr.", "o'clock", "week"],
        ["break a leg", "once in a blue moon", "Famous last words"],
        ["chien\tdog", "chat\tcat", "pain\tbread", "eau\twater", "Ça va bien.\tFine"],
        [
            "School\t____ is where we learn.",
            "Pen\tI write with a ____.",
            "Desk\tA table",
        ],
        ["Noun\tA name", "Sight words\tThose you know at once", "Verb\tAn action"],
        ["Period\tThe dot after a sentence", "Tip\tThe pointed end of a pen."],
        ["How are you?", "Good morning!", "What is your name?"],
        ["Name\tWhat you are called", "Date\tA fruit", "Directions\tSteps to follow"],
    ],
)
def test_a_clean_list_gets_no_note(read, entries):
    assert read("\n".join(entries)) == (entries, [])


def test_a_label_that_recurs_under_each_entry(read):
    pairs = [("big", "large"), ("cold", "chilly"), ("wet", "damp")]
    text = "\n".join(f"{word}: An adjective\nsyn: {other}" for word, other in pairs)
    assert read(text) == (
        [f"{word}\tAn adjective" for word, _ in pairs],
        [f"line {n}: not played: it is a remark on another entry" for n in (2, 4, 6)],
    )


def test_the_letters_of_an_index(read):
    assert read("A\nant\nape\n\nB\nbat\nbee")[0] == ["ant", "ape", "bat", "bee"]
    assert read("A\nand\nat\n\nI\nin\nit")[0] == ["A", "and", "at", "I", "in", "it"]


def test_a_saying_cut_at_its_comma_gets_a_note(read):
    text = "Let it be\nEasy come, easy go\nTime will tell\nLess is more\nAll is well"
    assert read(text, "a.csv")[1] == [
        "line 2: played, but it is unlike the other entries"
    ]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_the_end_of_a_letter_is_not_played(read, bullet):
    words = [*WORDS, "answer", "caught"]
    text = "\n".join(bullet + word for word in words) + "\n\nMany thanks\nMrs Smith"
    assert read(text) == (
        words,
        [f"line {n}: not played: it is text beside the list" for n in (9, 10)],
    )


def test_a_name_set_apart_at_the_end_is_played(read):
    assert read(with_line("\nNew York", 5))[0] == [*WORDS, "New York"]


def test_a_lower_case_title_set_apart_gets_a_note(read):
    assert read(with_line("ones for Monday\n", 0))[1] == [
        "line 1: played, but it is unlike the other entries"
    ]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("WINTER", "a title"),
        ("Chapters 1-4", "a title"),
    ],
)
def test_a_stray_among_clues(read, line, kind):
    entries = [f"{word}\tA word" for word in WORDS]
    text = "\n".join([*entries[:2], line, *entries[2:]])
    assert read(text) == (entries, [f"line 3: not played: it is {kind}"])


def test_a_clue_like_its_neighbors_outweighs_a_capital(read):
    entries, notes = read("cat: A pet\nTip: say each one aloud.\nhen: A bird")
    assert entries[1] == "Tip\tsay each one aloud."
    assert notes == ["line 2: played, but it may be an instruction"]


def test_a_word_with_three_senses_is_no_label(read):
    text = "hop: Jump\nrun: Race\nsit: Rest\nrun: Manage\nfly: Soar\nrun: A score"
    assert read(text)[0] == ["hop\tJump", "run\tRace", "sit\tRest", "fly\tSoar"]


def test_an_entry_that_lacks_its_number_is_played(read):
    entries, _ = read("ice cream: Cold and sweet\n1. cat: A pet\n2. hen: A bird")
    assert entries[0] == "ice cream\tCold and sweet"


def test_a_title_that_looks_like_a_pair_gets_a_note(read):
    text = "french - monday class\n\nchat = cat\nchien = dog\npoule = hen"
    assert read(text)[1] == ["line 1: played, but it is unlike the other entries"]


def test_a_cell_of_two_lines_is_no_gap(read):
    text = 'cat,"It purrs\nand naps"\ndog,It barks\nhen,It clucks\npig,It grunts'
    assert read(text, "a.csv")[1] == []


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("language", ["English", "english"])
def test_a_language_above_one_column_gets_a_note(read, language, name):
    assert read(with_line(language, 0), name)[1] == [
        "line 1: played, but it is unlike the other entries"
    ]
    assert read(f"{language}\nFrench\nWelsh", name)[1] == []


@pytest.mark.parametrize("heading", ["**Tricky**", "__tricky__"])
def test_a_bold_heading_among_plain_entries_gets_a_note(read, heading):
    note = "line 3: played, but it stands out as a heading does"
    assert read(with_line(heading, 2), "a.md")[1] == [note]


def test_a_list_all_in_bold_gets_no_note(read):
    assert read("\n".join(f"**{word}**" for word in WORDS), "a.md") == (WORDS, [])


@pytest.mark.parametrize("bullet", ["", "- "])
@pytest.mark.parametrize("end", ["sounds", "odd sounds"])
def test_the_second_line_of_a_wrapped_subtitle_gets_a_note(read, end, bullet):
    items = "\n".join(bullet + word for word in WORDS)
    _, notes = read(f"Spellings that have a few of our\n{end}\n\n{items}", "a.md")
    assert notes[1] == "line 2: played, but it is unlike the other entries"
