"""Words and translations that nothing sets apart get a note, and other lists none."""

import pytest

PAIRS = [("perro", "dog"), ("caballo", "horse"), ("queso", "cheese"), ("leche", "milk")]


@pytest.mark.parametrize("title", ["", "Week 2\n"])
def test_pairs_joined_by_hyphens(read, title):
    _, notes = read(title + "\n".join(map("-".join, PAIRS)))
    assert notes[-1] == (
        f"line {2 if title else 1}: played as one word; if a clue follows each hyphen, "
        "use a colon instead"
    )


def test_one_such_line_among_clues(read):
    _, notes = read("perro: dog\ncaballo-horse\nqueso: cheese\nleche: milk")
    assert notes[0].startswith("line 2: played as one word")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_translations_on_the_line_below(read, gap):
    assert read(gap.join(map("\n".join, PAIRS)))[1] == [
        'line 2: played as a word; if it is the clue of "perro", put a colon between, '
        "on one line"
    ]


@pytest.mark.parametrize(
    "words",
    [
        "merry-go-round sister-in-law forty-two full-time red-hot",
        "co-operate re-enter non-stop pre-school co-own",
        "perro caballo queso leche manzana zapato",
        "dog Oslo horse Egypt cheese Sydney",
    ],
)
def test_a_list_that_only_looks_so_gets_no_note(read, words):
    assert read(words.replace(" ", "\n")) == (words.split(), [])


def test_a_pair_joined_by_a_slash_but_not_two_forms_of_a_word(read):
    assert read("otter\nperro/dog\nheron\nreed")[1] == [
        "line 2: played as one word; if a clue follows each slash, use a colon instead"
    ]
    assert read("otter\nhis/her\nacteur/actrice\njump/ing\nleaf/ves")[1] == []
