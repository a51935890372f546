import pytest

from snowman.vocabulary.entry import WordListError


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog",
        "# Pets\n\n  cat  \n\n\tdog # the loud one\n",
        "1. cat\n2) dog",
        "1.cat\n(2) dog",
        "1 cat\n2 dog",
        "1\tcat\n2\tdog",
        "1 - cat\n2 - dog",
        "1. cat\t2. dog",
        "a. cat\nb. dog",
        "i. cat\nii. dog",
        "- cat\n* dog",
        "•cat\n\uf0b7\tdog",
        "- [ ] cat\n- [x] dog",
        "cat, dog",
        "cat;dog;",
        "cat,\ndog,",
        '"cat", “dog”',
    ],
)
def test_ways_to_write_cat_and_dog(read, text):
    assert read(text) == (["cat", "dog"], [])


@pytest.mark.parametrize(
    "separator", ["\t", ": ", ":", "::", " : ", " - ", " – ", " -- "]
)
@pytest.mark.parametrize("word", ["owl", "barn owl", "x-ray"])
def test_ways_to_give_a_clue(read, word, separator):
    clue = "Small, wise; and - yes: quiet"
    assert read(f"{word}{separator}{clue}") == ([f"{word}\t{clue}"], [])


@pytest.mark.parametrize(
    "entry", ["7 dwarfs", "T. rex", "R2-D2", "C#", "at 10:30", "3.5 stars", "McCoy's"]
)
def test_an_entry_keeps_its_spelling(read, entry):
    assert read(f"{entry}\ncat") == ([entry, "cat"], [])


def test_quotes_keep_a_phrase_together(read):
    entries, _ = read('"ready, set, go": A start\n"ice cream", cake')
    assert entries == ["ready, set, go\tA start", "ice cream", "cake"]


def test_one_line_of_words_is_no_header(read):
    assert read("meaning, answer, because") == (["meaning", "answer", "because"], [])


@pytest.mark.parametrize(
    "line", ["apple, a red fruit", "ice cream, cake", "cat, dog: pets", "a b; c"]
)
def test_any_other_comma_is_ambiguous(read, line):
    with pytest.raises(WordListError, match=r"line 2 .*own line.*colon.*quotes"):
        read(f"cat\n{line}")


@pytest.mark.parametrize("title", ["Week 3:", "Week 3\n======", "Pets, mostly\n---"])
def test_a_title_is_not_played(read, title):
    assert read(f"{title}\ncat") == (["cat"], ["line 1: not played: it is a title"])


def test_a_later_title_needs_a_gap_above_it(read):
    assert read("cat\nguinea pig:\n\nBonus words:\ndog") == (
        ["cat", "guinea pig", "dog"],
        ["line 4: not played: it is a title"],
    )


def test_a_third_column_gets_a_note(read):
    assert read("cat\tA pet\tnoun") == (
        ["cat\tA pet"],
        ["line 1: only columns 1 and 2 are used; --columns picks others"],
    )


def test_a_line_of_bare_commas_gets_a_note(read):
    assert read("cat\n,;")[1] == ["line 2: not played: the word has no letters"]


def test_a_semicolon_in_an_escape_code_separates_nothing(read):
    entries, [note] = read("cat\n\x1b[1;31mred")
    assert entries == ["cat"]
    assert note.startswith("line 2: not played: the word has a control")


@pytest.mark.parametrize(
    "joiner",
    [" = ", "=", " | ", "|", ";", "; ", "    ", "—", "= ", "//", " // ", "---"],
)
def test_pairs(read, joiner):
    text = f"el perro{joiner}the dog\ncorrer{joiner}to run, to race"
    assert read(text) == (["el perro\tthe dog", "correr\tto run, to race"], [])


@pytest.mark.parametrize(
    "text",
    [
        "1. cat    3. dog\n2. hen    4. pig\n5. fox    6. cow",
        "1. cat 2. dog 3. hen\n4. pig 5. fox 6. cow",
        "1 cat\t4 dog\n2 hen\t5 pig\n3 fox\t6 cow",
        "cat    dog    hen\npig    fox    cow",
        "List A    List B\ncat    dog\nhen    pig\nfox    cow",
    ],
)
def test_lists_side_by_side_are_all_played(read, text):
    assert read(text) == (["cat", "dog", "hen", "pig", "fox", "cow"], [])


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("their (belonging to them)", "their\tbelonging to them"),
        ("rhythm *", "rhythm"),
        ("run (v): to move", "run\tto move"),
        ("Mann (m) (nom) = l’homme", "Mann\tl’homme"),
        ("view /vjuː/", "view"),
        ("island ________", "island"),
        ("3 answer", "answer"),
    ],
)
def test_what_stands_round_a_word_is_not_part_of_it(read, line, entry):
    assert read(f"1. cat\n2. dog\n{line}")[0] == ["cat", "dog", entry]


@pytest.mark.parametrize(
    ("text", "entries", "note"),
    [
        ("perro,dog\ngato,cat", "perro dog gato cat", "1: each line is read as two"),
        ("cat   dog\nhen   pig", "cat dog hen pig", "1: read as lists side by side"),
        ("1. cat\n2. gray, grey\n3. dog", "cat gray grey dog", "2: read as 2 words"),
        ("1. cat\n2. elk, red deer\n3. dog", "cat elk dog", "2: played only up to"),
    ],
)
def test_a_guess_gets_a_note(read, text, entries, note):
    played, [first_note] = read(text)
    assert played == entries.split()
    assert first_note.startswith(f"line {note}")


def test_words_after_the_name_of_their_group(read):
    entries, _ = read("Short a: cat, hat\nWeek 2: hen, pet\nVerbs: run, hop")
    assert entries == ["cat", "hat", "hen", "pet", "run", "hop"]


WINTER = {"snow": "снег", "ice": "лёд", "cold": "холод", "north wind": "норд"}


@pytest.mark.parametrize(
    "joiner", [" <> ", " <-> ", " ↔ ", "\uff1a", " ", "/", "-", ",", "\t: "]
)
def test_more_ways_to_give_a_translation(read, joiner):
    text = "\n".join(map(joiner.join, WINTER.items()))
    assert read(text) == (list(map("\t".join, WINTER.items())), [])


def test_separators_may_vary_from_line_to_line(read):
    entries, _ = read("snow снег\nice - лёд\ncold=холод\nnorth wind\u2014норд")
    assert entries == list(map("\t".join, WINTER.items()))


@pytest.mark.parametrize("bullet", [". ", "~ ", ">> ", "{}"])
def test_a_lists_own_bullet(read, bullet):
    words = ["cat", "dog", "hen", "pig"]
    lines = [bullet.format(n) + word for n, word in enumerate(words, start=1)]
    assert read("\n".join(lines)) == (words, [])


@pytest.mark.parametrize(
    "entries", [["1st", "2nd", "3rd", "4th"], ["yo-yo", "x-ray", "co-op", "re-use"]]
)
def test_what_every_entry_has_may_be_its_spelling(read, entries):
    assert read("\n".join(entries)) == (entries, [])


def test_hyphens_before_lists_of_meanings(read):
    assert read("kalt-cold, chilly\nEis-ice\nWind-wind, breeze\nnass-wet") == (
        ["kalt\tcold, chilly", "Eis\tice", "Wind\twind, breeze", "nass\twet"],
        ["line 1: each line is read as a word and its clue"],
    )


@pytest.mark.parametrize(
    ("line", "played", "note"),
    [
        ("{}-{}", "{}-{}", "if a clue follows each -, add --columns 1,2"),
        (
            "{} : {} : noun",
            "{}\t{} : noun",
            "each clue has several parts; --columns 1,2 takes the first",
        ),
    ],
)
def test_columns_settles_a_doubtful_separator(read, line, played, note):
    pairs = [("Eis", "ice"), ("Hut", "top hat"), ("kalt", "cold"), ("nass", "wet")]
    text = "\n".join(line.format(*pair) for pair in pairs)
    assert read(text) == ([played.format(*pair) for pair in pairs], [f"line 1: {note}"])
    assert read(text, columns=["1", "2"])[0] == list(map("\t".join, pairs))


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("goose (plural: geese)", "goose\tplural: geese"),
        ("goose(гусь)", "goose\tгусь"),
        ("goose[guːs] - It honks", "goose\tIt honks"),
        ("(s)he - A person", "(s)he\tA person"),
        ("goose, gander - It honks", "goose, gander\tIt honks"),
        ("goose- It honks", "goose\tIt honks"),
    ],
)
def test_an_untidy_line_among_clues(read, line, entry):
    entries, _ = read(f"cat - It purrs\ndog - It barks\nhen - It clucks\n{line}")
    assert entries[3:] == [entry]


def test_a_listed_sentence_keeps_its_comma(read):
    saying = "if the sun is out, he melts"
    assert read(f"- {saying}\n- he wears a tall hat")[0][0] == saying


def test_a_long_line_of_words_with_only_spaces(read):
    line = "about after again could every first their there these which would write"
    assert read(line) == (line.split(), ["line 1: read as 12 words"])


def test_words_between_wide_commas(read):
    assert read("雪\uff0c 冰\uff0c 风、冬") == (list("雪冰风冬"), [])


@pytest.mark.parametrize(
    "text",
    [
        "- cat: It purrs\n  > My cat sleeps all day.\n- dog: It barks",
        "cat: It purrs\n   when it is being stroked\ndog: It barks",
        "cat: It purrs\n   v. to hoist\ndog: It barks",
    ],
)
def test_a_line_hung_under_an_entry_is_not_played(read, text):
    assert read(text) == (
        ["cat\tIt purrs", "dog\tIt barks"],
        ["line 2: not played: it is a remark on another entry"],
    )


def test_an_entry_that_is_merely_indented_is_played(read):
    entries, _ = read("cat: It purrs\n  a: One of them\n  dog\nhen: It clucks")
    assert entries == ["cat\tIt purrs", "a\tOne of them", "dog", "hen\tIt clucks"]


@pytest.mark.parametrize(
    "entries",
    [
        ["1ère", "2ème", "3ème", "4ème", "5ème"],
        ["β-sheet", "δ-wave", "λ-term", "ω-limit"],
        ["β particle", "δ wave", "λ term", "ω limit"],
        ["¿ qué", "¿ cómo", "¿ dónde", "cat[s]"],
        ["well-known poet", "part-time job", "long-term plan", "ice-cold tea"],
        ["at the drop of a hat\tinstantly", "once in a blue moon\trarely"],
        ["oui", "comment ça va", "merci", "à tout à l'heure", "non", "je ne sais pas"],
    ],
)
def test_lists_that_only_resemble_another_layout(read, entries):
    assert read("\n".join(entries))[0] == entries


@pytest.mark.parametrize("entry", ["north\u2013south", "pre- and post-war"])
def test_a_dash_in_an_entry_among_clues(read, entry):
    assert read(f"cat: It purrs\ndog: It barks\nhen: It clucks\n{entry}")[0][3] == entry


def test_letters_in_brackets_may_touch_their_words(read):
    assert read("(a)cat\n(b)dog") == (["cat", "dog"], [])


def test_a_long_line_of_words_may_hold_phrases(read):
    entries = ["cake", "party hat", "jelly", "games", "ice cream", "music"]
    assert read(", ".join(entries)) == (entries, ["line 1: read as 6 entries"])


def test_an_underlined_header(read):
    text = "French   English\n------   -------\nchat     cat\nchien    dog"
    assert read(text) == (["chat\tcat", "chien\tdog"], [])


def test_a_form_above_numbered_columns(read):
    assert read("Name: ______\n1. cat    3. dog\n2. hen    4. pig") == (
        ["cat", "dog", "hen", "pig"],
        ["line 1: not played: it is a line for a name or a date"],
    )


@pytest.mark.parametrize(
    "comment", ["see x=2", "the loud- and big one", "north\u2013south"]
)
def test_a_comment_among_clues_is_no_clue(read, comment):
    entries, _ = read(f"cat: It purrs\nhen: It clucks\nfox: It hunts\ndog # {comment}")
    assert entries[3:] == ["dog"]


@pytest.mark.parametrize(
    "text",
    [
        "1. cat 2. guinea pig 3. yo-yo",
        "(1) cat (2) guinea pig (3) yo-yo",
        "1) cat, 2) guinea pig, 3) yo-yo",
        "1.cat 3.guinea pig\n2.yo-yo",
    ],
)
def test_several_numbered_entries_on_one_line(read, text):
    assert read(text) == (["cat", "guinea pig", "yo-yo"], [])


def test_numbered_entries_on_one_line_may_have_clues(read):
    assert read("1. cat: A pet 2. hen: A bird")[0] == ["cat\tA pet", "hen\tA bird"]


@pytest.mark.parametrize(
    "clue", ["1. a shore 2. a safe", "One of 2. Both hold a river"]
)
def test_numbers_in_a_clue_start_no_entry(read, clue):
    assert read(f"1. bank: {clue}")[0] == [f"bank\t{clue}"]


def test_words_hollow_bullet_is_no_word(read):
    assert read("o\tcat\no\tdog") == (["cat", "dog"], [])


def test_a_comma_before_every_clue_is_part_of_the_entry(read):
    entries = ["goose, gander\tIt honks", "ewe, ram\tIt bleats"]
    assert read("\n".join(entries).replace("\t", " = "))[0] == entries


SPELLINGS = [
    "colour/color",
    "accident(ally)",
    "there/their/they're",
    "petit(e)",
    "don't",
]


def test_alternative_spellings_reach_the_game_whole(read):
    lines = [*SPELLINGS, "to take (a photo)", "their: The dogs wagged their tails"]
    with_clues = ["to take\ta photo", "their\tThe dogs wagged their tails"]
    assert read("\n".join(lines))[0] == SPELLINGS + with_clues
