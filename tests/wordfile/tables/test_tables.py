"""Which row is the header, and which columns are played."""

import pytest
from helpers import run

from snowman.vocabulary.entry import WordListError

PAIRS = ["neve\tsnow", "slitta\tsled", "guanto\tglove"]


def table(header, row, delimiter=","):
    pairs = (pair.split("\t") for pair in PAIRS)
    rows = [row.format(n=n, word=w, clue=c) for n, (w, c) in enumerate(pairs, start=1)]
    return "\n".join([header, *rows]).replace(",", delimiter)


@pytest.mark.parametrize(
    ("name", "delimiter"),
    [("a.csv", ","), ("a.txt", ";"), ("a.txt", "\t"), ("a.txt", ",")],
)
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Italian,English", "{word},{clue}"),
        ("Wort,Bedeutung", "{word},{clue}"),
        ("Front,Back", "{word},{clue}"),
        ("word,example", "{word},{clue}"),
        ("id,word,pos,meaning", "{n},{word},noun,{clue}"),
        ("no,italian,class,english", "{n},{word},noun,{clue}"),
        ("Level,Translation,Key word", "A{n},{clue},{word}"),
        ("Lesson,Vocabulary,Child-friendly definition", "L{n},{word},{clue}"),
        ("Word,Example,What it means", "{word},Use it {n} times,{clue}"),
        ("word,extra meaning,translation", "{word},More {n} times,{clue}"),
        ("", "w0{n},{word},{clue}"),
        ("", "{word},n.,{clue}"),
        ("", "{n},{word},{word},{clue}"),
        ("", "Week {n},{word},/{word}/,{clue}"),
    ],
)
def test_only_the_words_and_clues_are_played(read, header, row, name, delimiter):
    assert read(table(header, row, delimiter), name) == (PAIRS, [])


@pytest.mark.parametrize(
    ("header", "row"), [("Cosa,Senso", "{word},{clue}"), ("x,y,z", "{n},{word},{clue}")]
)
def test_a_header_of_unknown_names_is_known_by_its_shape(read, header, row):
    note = "line 1: not played: it seems to name the columns"
    assert read(table(header, row), "a.csv") == (PAIRS, [note])


@pytest.mark.parametrize(
    "rows",
    [
        ["February,Second month", "apple,a fruit", "cat,a pet"],
        ["English,inglés", "French,francés", "German,alemán"],
        ["answer,reply", "big,large", "small,tiny"],
        ["cat,a pet", "term,meaning", "dog,it barks"],
        ["noun,naming word", "verb,doing word"],
        ["first,1st", "second,2nd", "third,3rd"],
        ["noun,Nomen", "verb,Verb", "adjective,Adjektiv"],
        ["Name,Name", "School,Schule", "Book,Buch"],
        ["water,H2O", "ozone,O3"],
    ],
)
def test_entries_that_resemble_a_header_or_ids_are_played(read, rows):
    assert read("\n".join(rows), "a.csv") == ([r.replace(",", "\t") for r in rows], [])


@pytest.mark.parametrize("first", ["answer, question, meaning", "so, we, go"])
def test_ordinary_words_are_no_table(read, first):
    text = f"{first}\nword, clue, people"
    assert read(text) == (text.replace(",", "").split(), [])


def test_a_hash_inside_a_quoted_cell_is_no_comment(read):
    entries, _ = read('cat,"A pet\n# of lives: nine"\n# note\ndog,It barks', "a.csv")
    assert entries == ["cat\tA pet # of lives: nine", "dog\tIt barks"]


@pytest.mark.parametrize(
    ("sheet", "entries"),
    [
        ("Week 1,Week 2\ncat,dog\nhen,", ["cat", "dog", "hen"]),
        ("1,cat,3,dog\n2,hen,4,pig", ["cat", "dog", "hen", "pig"]),
        ("Word,Clue,,Word,Clue\ncat,purrs,,dog,barks", ["cat\tpurrs", "dog\tbarks"]),
    ],
)
def test_lists_side_by_side(read, sheet, entries):
    assert read(sheet, "a.csv") == (entries, [])


def test_clues_may_begin_far_down_a_long_sheet(read):
    sheet = "".join(f"{'a' * n}{'b' * m},\n" for n in range(1, 21) for m in range(20))
    assert read(sheet + "cat,It purrs", "a.csv")[0][-1] == "cat\tIt purrs"


@pytest.mark.parametrize("joiner", ["\t", ": ", " = ", ",", ", ", ";", " - ", "|"])
def test_columns_turn_any_list_of_pairs_round(read, joiner):
    text = "\n".join(PAIRS).replace("\t", joiner)
    turned = ["snow\tneve", "sled\tslitta", "glove\tguanto"]
    assert read(text, columns=("2", "1")) == (turned, [])


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        (("SENSO", "cosa"), "snow\tneve"),
        (("Senso",), "snow"),
        (("2", "Senso"), PAIRS[0]),
    ],
)
def test_columns_by_name_settle_which_row_is_the_header(read, columns, first):
    entries, notes = read(table("x,cosa,senso", "{n},{word},{clue}"), columns=columns)
    assert (entries[0], len(entries), notes) == (first, 3, [])


@pytest.mark.parametrize("columns", [("French",), ("1", "3"), ("0",)])
def test_an_unknown_column_gets_a_list_of_those_there_are(read, columns):
    with pytest.raises(WordListError, match=r"are 1 \(Italian\), 2 \(English\)$"):
        read(table("Italian,English", "{word},{clue}"), "a.csv", columns)


@pytest.mark.parametrize(
    ("header", "account"),
    [
        ("No.,Word,Clue", "Words from column 2 (Word); clues from column 3 (Clue)."),
        ("No.,Word,Notes", "Words from column 2 (Word); no clues."),
        ("x,y,z", "Words from column 2; clues from column 3."),
        ("", "Words from column 2; clues from column 3; no header."),
    ],
)
def test_the_opening_line_says_how_a_table_was_read(save, header, account):
    output = run(save(table(header, "{n},{word},{clue}"), "a.csv")).stdout
    opening = f"Read 3 words from your list. {account} Check with --list."
    assert output.splitlines()[0] == opening


@pytest.mark.parametrize("readings", [("xuě", "māo"), ("ゆき", "ねこ"), ("t", "t")])
def test_a_column_of_readings_or_letters_is_not_the_clue(read, readings):
    sheet = "雪,{},snow\n猫,{},cat".format(*readings)
    assert read(sheet, "a.csv") == (["雪\tsnow", "猫\tcat"], [])


@pytest.mark.parametrize("header", ["Easy,Medium,Hard", "Autumn 1,Autumn 2,Spring 1"])
def test_lists_under_any_headings_are_all_played(read, header):
    entries, _ = read(f"{header}\ncat,house,because\ndog,mouse,friend", "a.csv")
    assert entries == ["cat", "house", "because", "dog", "mouse", "friend"]


def test_a_column_with_repeats_is_no_list_of_words(read):
    entries, _ = read("perro,dog,pets\ngato,cat,pets\npan,bread,food", "a.csv")
    assert entries == ["perro\tdog", "gato\tcat", "pan\tbread"]


def test_a_first_row_that_may_be_a_header_gets_a_note(read):
    sheet = "Star,Trivia\nSirius,It is the brightest\nVega,It is quite near"
    entries, [note] = read(sheet, "a.csv")
    assert len(entries) == 3
    assert note.startswith("line 1: played; if it names the columns")


def test_lists_side_by_side_under_their_topics(read):
    assert read("Animals,Fruits,Colors\nCat,Fig,Red\nHen,Plum,Blue", "a.csv") == (
        ["Cat", "Fig", "Red", "Hen", "Plum", "Blue"],
        ["line 2: read as lists side by side; if it is one table, add --columns 1,2"],
    )


def test_questions_before_their_answers(read):
    text = "What falls in white flakes?,snow\nWhat is a frozen puddle?,ice"
    assert read(text, "a.csv") == (
        ["snow\tWhat falls in white flakes?", "ice\tWhat is a frozen puddle?"],
        ["line 1: read with the clues first; if not, add --columns 1,2"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "key,value\nchat,cat\nchien,dog",
        "gaulois,saxon_form\nchat,cat\nchien,dog",
        "French,Plural,English\nchat,chats,cat\nchien,chiens,dog",
        "Word,option1,Mine\nchat,rat,cat\nchien,rien,dog",
        "chat,ʃa,cat\nchien,ʃjɛ̃,dog",
        "chat,fr [sha],cat\nchien,fr [shyen],dog",
        "chat\t\t\tcat\nchien\t\tdog\nchat\tcat",
    ],
)
def test_the_translation_is_found(read, text):
    assert read(text, "a.csv")[0] == ["chat\tcat", "chien\tdog"]


def test_a_level_is_no_clue(read):
    text = "cat,easy\nhen,easy\nlynx,hard\nyak,hard"
    assert read(text, "a.csv")[0] == ["cat", "hen", "lynx", "yak"]


def test_a_row_that_repeats_below_is_no_header(read):
    text = "hello,salut,phrase\nthanks,merci,phrase\nsorry,pardon,phrase"
    assert read(text, "a.csv")[0][0] == "hello\tsalut"


def test_a_sheets_only_row_may_hold_phrases(read):
    words = ["ice cream", "cake", "pie", "jam tart", "bun", "fudge"]
    assert read(",".join(words), "a.csv") == (words, [])


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Romaji,English\nneko,cat\ninu,dog", ["neko\tcat", "inu\tdog"]),
        ("Pinyin,Chinese,English\nmao,猫,cat\ngou,狗,dog", ["猫\tcat", "狗\tdog"]),
        (
            "Countries,Capitals,Coins\nPeru,Lima,sol\nJapan,Tokyo,yen",
            ["Peru\tLima", "Japan\tTokyo"],
        ),
        (
            "Animals,,Fruit,\nFrench,English,French,English\nchat,cat,figue,fig",
            ["chat\tcat", "figue\tfig"],
        ),
    ],
)
def test_names_that_decide_between_readings(read, text, entries):
    assert read(text, "a.csv")[0] == entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Word,Clue\nfox,It is red, sly and quick", ["fox\tIt is red, sly and quick"]),
        ("Word,Right?\ncat,yes\ndog,no\nhen,no\npig,yes", ["cat", "dog", "hen", "pig"]),
        ("question,answer\ncat,a/cat.mp3\ndog,a/dog.mp3", ["cat", "dog"]),
        (
            "French,Japanese,Kana\nchat,猫,ねこ\nchien,犬,いぬ",
            ["chat\t猫", "chien\t犬"],
        ),
        ("Kanji,Kana,English\n猫,ねこ,cat\n犬,いぬ,dog", ["猫\tcat", "犬\tdog"]),
        (
            "run,ran,run\ngo,went,gone\nget,got,got",
            ["run\tran", "go\twent", "get\tgot"],
        ),
        (
            "Grade:,4A\n#,Word,Meaning\n1,cat,A pet\n2,hen,A bird",
            ["cat\tA pet", "hen\tA bird"],
        ),
    ],
)
def test_untidy_sheets(read, text, entries):
    assert read(text, "a.csv")[0] == entries


def test_a_sheet_with_only_its_languages_has_no_words(read):
    with pytest.raises(WordListError, match="no words to play"):
        read("French,English", "a.csv")


def test_a_terse_first_row_above_long_clues_gets_a_note(read):
    rows = [f"{letter}at,A thing that starts with {letter}" for letter in "bcfhmprv"]
    assert read("\n".join(["thing,gist", *rows]), "a.csv")[1] == [
        "line 1: played; if it names the columns, give them to --columns"
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Word", "a.csv"),
        ("Word,Clue", "a.txt"),
        ("word;meaning", "a.txt"),
        ("Term\tDefinition", "a.txt"),
        ("Front,Back", "a.csv"),
        ("No.,Word,Level,Clue\n,,,", "a.csv"),
        ("Week 3,\nWord,Clue", "a.csv"),
        ("|Word|Clue|\n|-|-|", "a.md"),
    ],
)
def test_a_header_with_nothing_under_it_is_an_empty_list(read, text, name):
    with pytest.raises(WordListError, match=r"no words to play .*name the columns"):
        read(text, name)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("text", ["word", "French,Welsh,Thai", "answer,meaning,class"])
def test_a_lone_row_of_words_is_no_header(read, text, name):
    assert read(text, name)[0] == text.split(",")


@pytest.mark.parametrize("header", ["Word,,", ",Spelling,", "Vocabulary"])
def test_a_grid_of_words_under_one_header(read, header):
    entries, notes = read(f"{header}\noak,ash,elm\nfir,yew,box\nbay,,", "a.csv")
    assert entries == ["oak", "ash", "elm", "fir", "yew", "box", "bay"]
    assert "read as lists side by side" in " ".join(notes)


def test_a_grid_under_one_header_may_hold_a_phrase(read):
    assert len(read("Word,,\noak,ash,elm\nfir,yew,plane tree", "a.csv")[0]) == 6


@pytest.mark.parametrize(
    "rows",
    [
        ["вода,вода́,water", "рука,рука́,hand"],
        ["tavolo,tàvolo,table", "isola,ìsola,island"],
        ["begin,beˈgin,start", "reply,re-PLY,answer"],
    ],
)
def test_a_column_of_stress_marks_is_no_clue(read, rows):
    pairs = ["\t".join(row.split(",")[::2]) for row in rows]
    assert read("\n".join(rows), "a.csv") == (pairs, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("oa: boat, road, soap", "a.txt"),
        ("o_e - bone, rope, home", "a.txt"),
        ("-ight\tlight, night, sight", "a.txt"),
        ("un-: undo, unfair, untie", "a.txt"),
        ("EE/EA: tree, sea, leaf", "a.txt"),
        ('sh,"ship, shed, shop"', "a.csv"),
    ],
)
def test_a_spelling_pattern_gives_way_to_its_words(read, text, name):
    words = text.strip('"').replace('"', " ").replace(",", "").split()[-3:]
    assert read(text, name) == (words, ["line 1: read as 3 words of one pattern"])


@pytest.mark.parametrize(
    "entry",
    ["sad\tglum, blue", "go\tgoes, going", "big\tbigger, biggest", "at\tnear, at home"],
)
def test_a_word_with_several_meanings_or_forms_is_no_pattern(read, entry):
    assert read(entry.replace("\t", ": ")) == ([entry], [])


def test_answers_are_the_words_unless_the_questions_are_shorter(read):
    assert read("Question,Answer\nWhat purrs?,cat", "a.csv")[0] == ["cat\tWhat purrs?"]
    assert read("Question,Answer\ncat,It purrs", "a.csv")[0] == ["cat\tIt purrs"]


def test_a_later_table_with_other_columns_gets_a_note(read):
    text = (
        "|Word|Clue|\n|-|-|\n|cat|A pet|\n\n|Word|Use|Clue|\n|-|-|-|\n|hen|Eggs|A bird|"
    )
    assert read(text, "a.md")[1] == [
        "line 7: in this table: Words from column 1 (Word); clues from column 3 (Clue)."
    ]


@pytest.mark.parametrize("above", ["Cat\nDog", "cat\tA pet\ndog\n"])
def test_a_last_entry_that_resembles_a_header_takes_no_words_with_it(read, above):
    assert len(read(f"{above}\nTerm\tMeaning")[0]) == 3


def test_a_sheets_last_row_may_be_its_totals(read):
    assert read("Word,Score\nsum,2\nTotal,1\nadd,1\nTotal,4", "a.csv") == (
        ["sum", "Total", "add"],
        ["line 5: not played: it is a row of totals"],
    )


def test_one_row_that_looks_like_a_pattern_keeps_its_word(read):
    text = 'French,English\nchat,cat\nse,"oneself, itself"\nchien,dog'
    assert read(text, "a.csv") == (
        ["chat\tcat", "se\toneself, itself", "chien\tdog"],
        ["line 3: played as a word with a clue, though it may be a spelling pattern"],
    )


@pytest.mark.parametrize("others", ["because\nfriend", "ay: day\nigh: night, tie"])
def test_a_pattern_may_stand_among_plain_words_or_untidy_patterns(read, others):
    assert read(f"ai: rain, paint\n{others}")[0][:2] == ["rain", "paint"]


@pytest.mark.parametrize("blank", ["", "______"])
@pytest.mark.parametrize(
    "headings",
    [
        "Look and say,Monday,Tuesday,Wednesday",
        "My list,1st try,2nd try",
        "look,cover,write",
        ",Monday,Tuesday",
    ],
)
def test_headings_over_room_to_write_are_not_played(read, headings, blank):
    words = ["believe", "bicycle", "breath"]
    rows = [word + f",{blank}" * headings.count(",") for word in words]
    assert read("\n".join([headings, *rows]), "a.csv")[0] == words


@pytest.mark.parametrize(
    ("first", "entry"),
    [("February,Second month", "February\tSecond month"), ("cat,dog,fox", "cat")],
)
def test_a_first_entry_may_be_the_only_one_with_more_cells(read, first, entry):
    assert read(f"{first}\nhen,\npig,\nowl,", "a.csv")[0][0] == entry
