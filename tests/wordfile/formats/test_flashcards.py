"""The exports of Anki and Quizlet."""

import pytest

PETS = ["cat\tIt purrs", "dog\tIt barks"]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"#x9"\tPets\tcat&nbsp;\tIt <b>purrs</b>[sound:a.mp3]\tsoft\n'
        "k2$\tPets::Loud\tdog\t<div>It</div><div>{{c1::barks}}</div>\tloud",
        "#separator:Semicolon\n#columns:Clue;Word\nIt purrs;cat\nIt barks;dog",
        "#separator:tab\nSpanish\tEnglish\ncat\tIt purrs\ndog\tIt barks",
        "#separator:tab\ncat\tcat\tIt purrs\ndog\tdog\tIt barks",
        "cat<br>\tIt <i>purrs</i>\tpets\ndog\tIt barks\tpets",
        "cat\tIt purrs;dog\tIt barks;",
        "cat,It purrs;dog,It barks",
        "cat,It purrs\ndog,It barks",
    ],
)
def test_flashcards(read, text):
    assert read(text) == (PETS, [])


def test_an_entity_cannot_smuggle_in_a_control_code(read):
    entries, _ = read("#html:true\ncat&#27;[2J\tA pet\ndog\tIt&#x202e; barks")
    assert all(entry.replace("\t", "").isprintable() for entry in entries)
    assert entries[-1] == PETS[1]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("Comma", ","),
        ("Pipe", "|"),
        ("Colon", ":"),
        ("Space", " "),
        (" ", " "),
        (";", ";"),
    ],
)
def test_each_separator_that_anki_allows(read, name, mark, ending):
    lines = [f"#separator:{name}", f'cat{mark}"It purrs"', f'dog{mark}"It barks"']
    assert read(ending.join(lines)) == (PETS, [])


@pytest.mark.parametrize("mark", ["\t", ",", " - ", ":", "="])
def test_quizlets_cards_on_one_line(read, mark):
    text = f"rot{mark}red;blau{mark}blue; or sad;gelb{mark}yellow;\n\n"
    assert read(text) == (["rot\tred", "blau\tblue; or sad", "gelb\tyellow"], [])


def test_quizlets_cards_pasted_under_a_title(read):
    assert read("Unit 3 vocabulary\n\nrot,red;blau,blue;gelb,yellow;") == (
        ["rot\tred", "blau\tblue", "gelb\tyellow"],
        ["line 1: not played: it is a title"],
    )


@pytest.mark.parametrize("head", ["", "#html:true\n"])
@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("Bees make {{c1::honey}}", ["honey"]),
        ("Bees make {{c1::honey::a food}}\t", ["honey"]),
        ("{{c2::Bees}} make {{c1,2::<b>honey</b>}}", ["Bees", "honey"]),
        ("{{c1::Bees make {{c2::honey}}}}", ["honey"]),
    ],
)
def test_a_deletion_is_the_word_and_its_sentence_the_clue(read, head, note, words):
    assert read(head + note) == ([f"{word}\tBees make honey" for word in words], [])


def test_cloze_notes_among_cards(read):
    rows = [
        "Basic\tcat\tIt purrs",
        "Cloze\tA {{c1::hen}} clucks\tSee page 2",
        "Basic\tdog\tIt barks",
    ]
    assert read("\n".join(["#notetype column:1", *rows])) == (
        [PETS[0], "hen\tA hen clucks", PETS[1]],
        ["line 3: cut short: only its word and clue cells are used"],
    )


@pytest.mark.parametrize(
    "back",
    [
        "<table><tbody><tr><td>It</td><td>purrs</td></tr></tbody></table>",
        "<style>p { color: red }</style><blockquote>It pu<o:p></o:p>rrs</blockquote>",
        "It <big><ins>purrs</ins></big><audio src='a.mp3'></audio>",
    ],
)
def test_no_html_is_left_over(read, back):
    assert read(f"#html:true\ncat\t{back}") == (PETS[:1], [])


def test_html_in_a_deck_saved_as_csv(read):
    assert read("cat,It <b>purrs</b>\ndog,It<br>barks", "a.csv") == (PETS, [])


@pytest.mark.parametrize("mark", [";", "; ", ",", "|"])
@pytest.mark.parametrize("head", ["#html:false", "#html:true\n#tags column:3"])
def test_an_export_that_names_no_separator(read, head, mark):
    assert read(f"{head}\ncat{mark}It purrs\ndog{mark}It barks") == (PETS, [])


@pytest.mark.parametrize(
    ("card", "entry"),
    [
        ("cat\tIt purrs;it naps", "cat\tIt purrs;it naps"),
        ("guinea&nbsp;pig", "guinea pig"),
        ("yes, please", "yes, please"),
        ("It rains; we {{c1::stay}}", "stay\tIt rains; we stay"),
        ("We {{c1::stay}};", "stay\tWe stay"),
    ],
)
def test_punctuation_is_not_taken_for_the_separator(read, card, entry):
    assert read(f"#html:true\n{card}")[0] == [entry]
