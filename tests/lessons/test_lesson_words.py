"""What a lesson makes of a list: its capitals, alternatives and sentences."""

from itertools import combinations

import pytest
from helpers import run

from snowman.language.likeness import are_one_word
from snowman.lessons.marking import is_exact
from snowman.lessons.preparing.words import words_to_spell
from snowman.lessons.spelling.dictation import dictation
from snowman.vocabulary.course import every_lesson
from snowman.vocabulary.entry import Capitals, Entry, WordListError

COURSE = {e.word: e for lesson in every_lesson() for e in lesson.entries}


@pytest.fixture
def score(save):
    """Take a test, and give its score. Commas part the lines and the answers."""

    def score(words, typed):
        path = save(words.replace(", ", "\n"))
        output = run(path, "--test", typed=typed.split(", ")).stdout
        return int(output.partition("Score: ")[2].split()[0])

    return score


def heard(*entries):
    return words_to_spell(list(entries), is_heard=True, encoding_is_guessed=False)


@pytest.mark.parametrize(
    ("words", "typed", "right"),
    [
        ("Because, Friend, People, school", "because, friend, people, school", 4),
        ("Because, Rhinoceros, giraffe", "because, rhinoceros, giraffe", 3),
        ("Igloo, Sledge", "igloo, sledge", 2),
        ("BECAUSE, FRIEND", "because, friend", 2),
        ("Hot Water, Igloo", "hot water, igloo", 2),
        ("Photosynthesis, Turkey", "photosynthesis, turkey", 2),
        ("Photosynthesis, Xylem, stomata", "photosynthesis, xylem, stomata", 3),
        ("Solar Panel, Wind Turbine", "solar panel, wind turbine", 2),
        ("Jump, March, Hop", "jump, march, hop", 3),
        ("Haus, Hund, Und", "haus, hund, und", 3),
        ("Haus, Hund, Gefährlich", "Haus, Hund, gefährlich", 3),
        ("Laufen, Spielen, Essen", "laufen, spielen, essen", 3),
        ("HAUS, HUND, KATZE", "haus, hund, katze", 3),
        ("Lundi, Fille, Maison", "lundi, fille, maison", 3),
        ("Rosso, Verde, Nero, Giallo, Rosa", "rosso, verde, nero, giallo, rosa", 5),
        ("Luna, Aqua, Stella, Via, Porta", "luna, aqua, stella, via, porta", 5),
        ("Because, Friend", "Because, FRIEND", 2),
        ("Tuesday, school", "tUESDAY, SCHOOL", 2),
    ],
)
def test_capitals_that_nobody_meant_are_not_needed(score, words, typed, right):
    assert score(words, typed) == right


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ("Monday, school", "monday, school"),
        ("Monday, Because", "monday, because"),
        ("MONDAY, BECAUSE", "monday, because"),
        ("On Monday, Because", "on monday, because"),
        ("I, Because", "i, because"),
        ('"Paris", Because', "paris, because"),
        ("Paris, because", "paris, because"),
        ("USA, Because", "usa, because"),
        ("New York, Because", "new york, because"),
        ("New York, Because", "new York, because"),
        ("UNITED STATES, BECAUSE", "united states, because"),
        ("USA, BECAUSE", "usa, because"),
        ("Vitamin C, Because", "vitamin c, because"),
        ("because, Turkey, China, March", "because, turkey, china, march"),
        ("Paris, London, Türkiye", "paris, london, Türkiye"),
        ("Mars, Because", "mars, because"),
        ("April, May, Because", "april, may, because"),
        ("Hand, laufen", "hand, laufen"),
        ("Der Hund, Die Katze", "der Hund, die katze"),
    ],
)
def test_a_capital_that_is_meant_is_needed(score, words, typed):
    assert score(words, typed) == 1


@pytest.mark.parametrize(
    "words",
    [
        "Paris, London, France",
        "PARIS, LONDON, FRANCE",
        "Haus, Hund, Katze",
        "Essen, Leben, Morgen, Regen, Wagen, Pfeife",  # Each is spelled like a verb.
    ],
)
def test_names_and_german_nouns_keep_their_capitals(score, words):
    assert score(words, words.lower()) == 0
    assert score(words, words.title()) == len(words.split())


@pytest.mark.parametrize(
    ("words", "are_forgiven"),
    [("Because Friend school", True), ("Monday Friday", False), ("cat dog", False)],
)
def test_a_lesson_knows_whether_it_forgives_a_capital(words, are_forgiven):
    assert heard(*map(Entry, words.split())).capitals_are_forgiven == are_forgiven


def test_no_capital_is_asked_for_where_none_is_needed(save):
    output = run(save("Because"), "--spell", typed=["", "becuase"]).stdout
    assert "Nearly! Check the order.\n" in output


@pytest.mark.parametrize(
    ("entry", "swapped", "right"),
    [
        ("mustache or moustache", "moustache, mustache", 2),
        ("donut OR doughnut", "doughnut, donut", 2),
        ("colo(u)r", "colour, color", 2),
        ("traveled/travelled", "travelled, traveled", 2),
        ("blond(e)", "blonde, blond", 2),
        ("desert/dessert", "dessert, desert", 0),
        ("chose/choose", "choose, chose", 0),
        ("later/latter", "latter, later", 0),
        ("filed/filled", "filled, filed", 0),
        ("prey or pray", "pray, prey", 0),
    ],
)
def test_two_spellings_are_right_for_each_other_and_two_words_are_not(
    score, entry, swapped, right
):
    assert score(entry, swapped) == right


def test_a_french_feminine_is_not_another_spelling(score):
    assert score("blond(e), cheveux, yeux", "blonde, blond, cheveux, yeux") == 2


@pytest.mark.parametrize("words", ["grey, gray", "sulfur, sulphur", "igloo, iglu"])
def test_a_look_alike_from_another_line_is_wrong(score, words):
    assert score(words, ", ".join(reversed(words.split(", ")))) == 0


def test_sentences_tell_two_spellings_apart():
    both = Entry("tire/tyre", "The wheel has a flat tire.")
    words = heard(Entry("tire", "Long walks tire me."), both).words
    assert [each.also_right for each in words] == [(), ()]


def differ_a_little(first, second):
    """Whether two words begin alike, and have nearly the same length and letters."""
    is_as_long = abs(len(first) - len(second)) <= 2
    return is_as_long and first[0] == second[0] and len(set(first) ^ set(second)) <= 2


def test_no_word_of_the_course_is_right_for_another():
    words = sorted({word.lower() for word in COURSE})
    near = [(a, b) for a, b in combinations(words, 2) if differ_a_little(a, b)]
    assert len(near) > 1000
    for first, second in near:
        assert not are_one_word(first, second)
        assert not is_exact(first, second, needs_capitals=Capitals.IN_NAMES)


@pytest.mark.parametrize(
    ("entry", "speech"),
    [
        (Entry("read", "Yesterday I read a book"), "Yesterday I read a book."),
        (Entry("Wind", "Wind the clock!"), "Wind the clock!"),
        (Entry("record", "We record a song."), "We record a song."),
        (COURSE["live"], COURSE["live"].clue),
        (Entry("red", "A red hat"), "red.\nA red hat.\nred."),
        (Entry("Wind", "Der Wind weht heute"), "Wind.\nDer Wind weht heute.\nWind."),
    ],
)
def test_a_word_with_two_sounds_is_dictated_by_its_sentence_only(entry, speech):
    taught = heard(entry)
    assert (dictation(taught.words[0]), taught.notes) == (speech, [])


@pytest.mark.parametrize("entry", ["read", "read: To look at a book"])
def test_without_a_sentence_it_borrows_none_and_a_note_asks_for_one(save, entry):
    result = run(save(entry), "--test", "--list")
    assert COURSE["read"].clue not in result.stdout
    assert '"read" can be said in two ways, so give it a sentence' in result.stderr
    [word] = heard(Entry(*entry.split(": "))).words
    assert dictation(word).startswith("read.\n")


def test_a_list_of_hard_english_words_borrows_sentences(save):
    path = save("their\nphotosynthesis\nchlorophyll\nstomata\nxylem")
    assert COURSE["their"].clue in run(path, "--test", "--list").stdout


@pytest.fixture
def old_file(tmp_path):
    """Save some words in an old encoding, and give the path."""

    def old_file(words, encoding="windows-1252"):
        path = tmp_path / "old.txt"
        path.write_text(words.replace(" ", "\n"), encoding)
        return path

    return old_file


@pytest.mark.parametrize("mode", ["--spell", "--test", "--practice"])
def test_a_garbled_word_stops_a_lesson_with_both_remedies(old_file, mode):
    path = old_file("o’clock answer minute quarter")
    result = run(path, mode, typed=["", "o'clock"])
    assert result.returncode == 2
    assert "clock" not in result.stdout
    assert '"oíclock" looks garbled' in result.stderr
    assert "Save the file as UTF-8, or add --encoding" in result.stderr
    mended = run(path, mode, "--list", "--encoding=windows-1252")
    assert mended.stdout.startswith("o’clock")


def test_a_letter_that_became_a_dash_is_garbled_too():
    entries = [Entry(word) for word in ["well–known", "answer", "minute", "pi–ata"]]
    with pytest.raises(WordListError, match='"pi–ata" looks garbled'):
        words_to_spell(entries, is_heard=False, encoding_is_guessed=True)


@pytest.mark.parametrize(
    "words", ["café naïve answer minute quarter", "école élève fenêtre garçon château"]
)
def test_a_list_whose_encoding_was_guessed_rightly_is_taught(old_file, words):
    assert run(old_file(words), "--spell", "--list").stdout.split() == words.split()


def test_an_ending_that_two_languages_join_differently_is_left_out(save):
    result = run(save("mes(es)"), "--spell", "--list")
    assert result.stdout == "mes\n"
    assert 'could be "messes" or "meses"' in result.stderr
    spanish = run(save("mes(es)\nsemana\nmañana"), "--spell", "--list")
    assert spanish.stdout.split()[:2] == ["mes", "meses"]


@pytest.mark.parametrize(
    ("words", "is_said"), [("Because\nFriend", True), ("because\nParis", False)]
)
def test_the_list_says_when_capitals_are_not_needed(save, words, is_said):
    notes = run(save(words), "--spell", "--list").stderr
    assert ("first capitals need not be typed" in notes) == is_said
