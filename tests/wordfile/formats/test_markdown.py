import pytest

PETS = ["cat\tIt purrs", "dog\tIt barks"]


@pytest.mark.parametrize(
    "text",
    [
        "# Pets\n\n- **cat** - It purrs\n- *dog*: It __barks__",
        "```text\n1. `cat` – It purrs\n2. [dog](a_(b).html): It barks\n```",
        "---\ntitle: Pets\n---\n> **cat:** It purrs\n\n***\n"
        "<!--\nhen\n-->\n> dog: It barks",
        "- **cat** It purrs\n- **dog** It barks",
        "| Term | Definition |\n| --- | :-: |\n"
        "| **cat** | It purrs |\n| dog | It<br>barks |",
        "Anything | At all\n--- | ---\ncat | It purrs\ndog | It barks",
        "|Word|Clue|\n|-|-|\n|cat|It purrs|\n\n## More\n\n"
        "|Clue|Word|\n|-|-|\n|It barks|dog|",
    ],
)
def test_markdown(read, text):
    assert read(text, "pets.md") == (PETS, [])


def test_markdown_is_known_without_its_name(read):
    assert read("1. **cat** - It purrs\n2. **dog** - It barks") == (PETS, [])


def test_prose_beside_a_markdown_list_is_not_played(read):
    text = "Here are some pets, for you to enjoy.\n\n- cat\n- dog\n\n**Farm**\n\n- hen"
    assert read(text, "a.md") == (
        ["cat", "dog", "hen"],
        [
            "line 1: not played: it is an instruction",
            "line 6: not played: it is a title",
        ],
    )


def test_what_only_looks_like_markup_stays(read):
    entries = ["six\t2 * 3 * 1", "cat\tThe ___ sat on the ___", "bold\tThe <b> tag"]
    assert read("\n".join(entries))[0] == entries
    assert read("\n".join(entries[:2]), "a.md")[0] == entries[:2]


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><th>Word</th><th>Clue</th></tr><tr><td>cat</td><td>It purrs</td>"
        "</tr><tr><td>dog</td><td>It barks</td></tr></table>",
        '<TABLE>\n<tbody>\n<tr>\n<td align="left"><b>cat</b></td>\n<td>It\npurrs</td>\n'
        "</tr>\n<tr>\n<td>dog\n<td>It barks\n</tbody>\n</TABLE>",
        "[TOC]\n- [Pets](#pets)\n\n← [Home](../index.md)\n\n"
        "- cat: It purrs\n  collapsed:: true\n- dog: It barks",
        "- **cat** `It purrs`\n- **dog** `It barks`",
        "\\1. cat: It purrs\n\n\\2. dog: It barks",
    ],
)
def test_html_tables_and_a_pages_furniture(read, text):
    assert read(text, "pets.md") == (PETS, [])


def test_an_html_table_keeps_the_line_numbers(read):
    text = "<table>\n<tr>\n<td>cat\n<tr>\n<td>cat\n</table>\n\n- cat"
    assert [note[:6] for note in read(text, "a.md")[1]] == ["line 4", "line 8"]


def test_an_entry_in_the_place_of_a_markdown_header_gets_a_note(read):
    assert read("|hen|it clucks|\n|-|-|\n|cat|It purrs|\n|dog|It barks|", "a.md") == (
        PETS,
        ["line 1: not played: it seems to name the columns"],
    )


def test_an_introduction_to_a_table_is_not_played(read):
    text = "my favorite pets\n\n|Word|Clue|\n|-|-|\n|cat|It purrs|\n|dog|It barks|"
    assert read(text, "a.md") == (
        PETS,
        ["line 1: not played: it is text beside the list"],
    )


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("- **der** Hund\n- **die** Katze", ["der Hund", "die Katze"]),
        ("[cat](cat.md)\n[dog](dog.md)", ["cat", "dog"]),
        ("- table: The `<table>` tag\n- hen", ["table\tThe <table> tag", "hen"]),
        ("| 單字 | 解釋 |\n|-|-|\n| cat | 貓 |", ["cat\t貓"]),
    ],
)
def test_what_only_resembles_furniture(read, text, entries):
    assert read(text, "a.md") == (entries, [])


@pytest.mark.parametrize(
    "text",
    [
        "- cat: It\n  purrs\n- dog: It barks",
        "1. **cat** - *It\n   purrs*\n2. **dog** - It\n   barks",
        "* **cat:**It purrs\n* [[dog]]: [It barks](my notes.md)",
    ],
)
def test_wrapped_bullets_and_loose_marks(read, text):
    assert read(text, "a.md") == (PETS, [])


def test_a_bullet_may_wrap_twice_or_with_no_indent(read):
    text = "- owl: It hunts\n  mice\n  at night\n- bat: It sleeps\nupside down"
    entries = ["owl\tIt hunts mice at night", "bat\tIt sleeps upside down"]
    assert read(text, "a.md") == (entries, [])


@pytest.mark.parametrize("below", ["hen", "  hen: It clucks", "  - hen"])
def test_an_entry_under_a_bullet_is_not_joined_to_it(read, below):
    entries, _ = read(f"- cat: It purrs\n{below}\n- dog: It barks", "a.md")
    assert [entry[:3] for entry in entries] == ["cat", "hen", "dog"]


@pytest.mark.parametrize("code", ["__init__", "a*b*c", "<br>", "&amp;", "**a**", "a`b"])
def test_a_code_span_is_shown_as_it_is(read, code):
    assert read(f"- sign: Type ``{code}``", "a.md")[0] == [f"sign\tType {code}"]


ASIDE = "line 1: a bracket after a bold word is left out, as in"


@pytest.mark.parametrize(
    "line",
    [
        "**Regen** (Rain): It falls",
        "1. __Regen__ (Rain) - It falls",
        "| **Regen** (Rain) | It falls |",
    ],
)
def test_a_bracket_after_a_bold_word_is_not_played(read, line):
    assert read(line, "a.md") == (["Regen\tIt falls"], [f'{ASIDE} "Regen (Rain)"'])


def test_brackets_that_are_left_out_get_one_note(read):
    text = "- **Regen** (Rain): It falls\n- **Schnee** (Snow): It settles"
    assert read(text, "a.md")[1] == [f'{ASIDE} "Regen (Rain)"']


@pytest.mark.parametrize(
    ("line", "word"), [("**look** (for)", "look (for)"), ("Look", "Look")]
)
def test_brackets_stay_if_two_words_would_be_one_without_them(read, line, word):
    text = f"- **look** (after): to mind\n- {line}: to seek\n- **give** (up): to stop"
    assert read(text, "a.md") == (
        ["look (after)\tto mind", f"{word}\tto seek", "give (up)\tto stop"],
        [],
    )


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("**to take (a photo)**: prendre", "to take (a photo)\tprendre"),
        ("**Regen** (Rain)", "Regen\tRain"),
        ("**equip** (-ped): Fit out", "equip (-ped)\tFit out"),
        ("**petit**(e): small", "petit(e)\tsmall"),
    ],
)
def test_other_brackets_are_kept(read, line, entry):
    assert read(line, "a.md")[0] == [entry]


def test_cells_of_many_paired_lines(read):
    text = "|Word|Clue|\n|-|-|\n|un<br>deux<br>trois|one<br>two<br>three|"
    assert read(text, "a.md") == (["un\tone", "deux\ttwo", "trois\tthree"], [])


@pytest.mark.parametrize("line_end", ["\n\n", "  \n"])
def test_the_end_of_a_clue_after_a_break_is_no_entry(read, line_end):
    lines = ["- mitten: It keeps a", "  hand warm", "- igloo: A dome", "  of snow"]
    entries, notes = read(line_end.join([*lines, "- sled: It slides"]), "a.md")
    assert entries == ["mitten\tIt keeps a", "igloo\tA dome", "sled\tIt slides"]
    assert [note.split(": ", 1)[1] for note in notes] == [
        "not played: it is a remark on another entry"
    ] * 2
