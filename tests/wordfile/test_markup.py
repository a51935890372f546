"""Markdown, and the flashcards of Anki and Quizlet."""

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
