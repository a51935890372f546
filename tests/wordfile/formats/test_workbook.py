from datetime import date, datetime, time

import openpyxl
import pytest
from office_files import PETS, YOUNG, outcomes_of_damage, saved, zipped
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from snowman.vocabulary.entry import WordListError

USUAL = "http://schemas.openxmlformats.org/{}/2006/{}"
STRICT = "http://purl.oclc.org/ooxml/{}/{}"
PART = (
    '<Override PartName="/xl/{}.xml" '
    'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>'
)


def workbook_parts(rows, strings="", more="", dialect=USUAL):
    main = dialect.format("spreadsheetml", "main")
    links = dialect.format("officeDocument", "relationships")
    return {
        "[Content_Types].xml": "<Types>"
        + PART.format("workbook", "sheet.main")
        + PART.format("s", "sharedStrings")
        + "</Types>",
        "xl/_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="a" Type="{links}/worksheet" Target="a.xml"/>'
        "</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}"><sheets>'
        '<sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/a.xml": f'<worksheet xmlns="{main}">'
        f"<sheetData>{rows}</sheetData>{more}</worksheet>",
        "xl/s.xml": f'<sst xmlns="{main}">{strings}</sst>',
    }


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


ROWS = (
    '<row><c t="s"><v>0</v></c><c/><c t="e"><v>#N/A</v></c>'
    '<c t="inlineStr"><is><r><t>It_x000D_</t></r><r><t>purrs</t></r></is></c></row>'
    '<row r="7"><c r="A7" t="str"><f>X</f><v>guinea pig</v></c>'
    '<c r="D7" t="s"><v>1</v></c></row><row><c t="b"><v>0</v></c></row>'
    '<row><c t="s"><v>0</v></c></row>'
)
STRINGS = (
    '<si><t>cat</t><rPh sb="0" eb="1"><t>KAT</t></rPh></si><si><t>It squeaks</t></si>'
)
PET_ROWS = [["Word", "Clue"], *(pet.split("\t") for pet in PETS)]


@pytest.mark.parametrize("dialect", [USUAL, STRICT], ids=["usual", "strict"])
def test_every_kind_of_cell(read, dialect):
    book = zipped(workbook_parts(ROWS, STRINGS, dialect=dialect))
    entries, notes = read(book, "a.xlsx")
    assert entries == [*PETS, "false"]
    assert [note.partition(";")[0] for note in notes] == [
        'line 1: cell C1 is left out: it holds the error "#N/A"',
        'line 8: cell A8 is read as "false"',
        'line 9: "cat" is a duplicate, and counts once',
    ]


def test_the_first_visible_sheet_with_words_is_played(read):
    book = openpyxl.Workbook()
    book.active.append([1, 2, 3])
    book.create_sheet("Marks").append(["Amira", "good"])
    book["Marks"].sheet_state = "hidden"
    pets = book.create_sheet("Pets")
    pets.append(["No.", None, "Word", "Meaning"])
    pets.append(
        [1, None, CellRichText("c", TextBlock(InlineFont(b=True), "at")), "It purrs"]
    )
    pets.append([])
    pets.append([2, None, "guinea pig", "It squeaks"])
    assert read(saved(book), "named wrongly.txt") == (PETS, [])
    book.create_sheet("Farm").append(["hen"])
    assert read(saved(book))[1] == ['only the sheet "Pets" is played, not the 1 other']


def test_a_sheet_of_instructions_gives_way_to_the_words(read):
    book = openpyxl.Workbook()
    book.active.append(["Type the words on the next tab."])
    assert read(saved(book))[0] == ["Type the words on the next tab."]
    book.create_sheet("Pets").append(["cat"])
    assert read(saved(book))[0] == ["cat"]


def young_in_a_workbook():
    book = openpyxl.Workbook()
    for row in YOUNG:
        book.active.append(row)
    return book


def embolden(cells):
    for cell in cells:
        cell.font = Font(bold=True)


@pytest.mark.parametrize(
    "highlight",
    [
        lambda sheet: embolden(sheet[1]),
        lambda sheet: setattr(sheet, "freeze_panes", "A2"),
        lambda sheet: setattr(sheet.auto_filter, "ref", "A1:B3"),
        lambda sheet: sheet.add_table(Table(displayName="Young", ref="A1:B3")),
    ],
)
def test_a_workbooks_header_is_known_by_its_looks(read, highlight):
    book = young_in_a_workbook()
    highlight(book.active)
    assert read(saved(book)) == (["Cow\tCalf", "Sheep\tLamb"], [])


@pytest.mark.parametrize(
    "highlight",
    [
        lambda sheet: embolden(sheet["A"]),
        lambda sheet: embolden(sheet["A"] + sheet["B"]),
        lambda sheet: embolden(sheet[2]),
        lambda sheet: setattr(sheet, "freeze_panes", "B1"),
        lambda sheet: sheet.add_table(
            Table(displayName="Young", ref="A1:B3", headerRowCount=0)
        ),
    ],
)
def test_other_highlights_make_no_header(read, highlight):
    book = young_in_a_workbook()
    highlight(book.active)
    assert read(saved(book)) == (["\t".join(row) for row in YOUNG], [])


@pytest.mark.parametrize("header", [["Word", "Clue"], []])
@pytest.mark.parametrize("title", ["Spelling list", "Week 2"])
def test_a_bold_title_is_no_header(read, title, header):
    book = openpyxl.Workbook()
    for row in [[title], ["Autumn 1"], header, *(pet.split("\t") for pet in PETS)]:
        book.active.append(row)
    embolden(book.active[1])
    assert read(saved(book))[0] == PETS


def test_a_frozen_row_that_reads_as_an_entry_is_played(read):
    book = openpyxl.Workbook()
    for entry in PETS:
        book.active.append(entry.split("\t"))
    book.active.freeze_panes = "A2"
    assert read(saved(book)) == (PETS, [])


@pytest.mark.parametrize(
    ("first", "entries", "notes"),
    [
        ("Pets", ["Cat"], ["line 1: not played: it seems to name the columns"]),
        ("rhythm", ["rhythm", "Cat"], []),
    ],
)
def test_a_bold_cell_above_one_column(read, first, entries, notes):
    book = openpyxl.Workbook()
    book.active.append([first])
    book.active.append(["Cat"])
    embolden(book.active[1])
    assert read(saved(book)) == (entries, notes)


HIDDEN = "hidden and filtered rows and columns are left out"


def test_hidden_rows_and_columns_are_left_out_with_one_note(read):
    book = workbook(A=[["tom", "x", word, clue] for word, clue in PET_ROWS[1:]])
    book.active.append(["a", "b", "newt", "It swims"])
    book.active.row_dimensions[3].hidden = True
    book.active.column_dimensions.group("A", "B", hidden=True)
    assert read(saved(book)) == (PETS, [f"line 1: {HIDDEN}"])
    assert read(saved(book), columns=["4", "3"])[0][0] == "It purrs\tcat"


def test_a_filter_that_hides_every_row_is_named(read):
    book = workbook(A=[["cat"]], B=[["hen"]])
    for sheet in book:
        sheet.row_dimensions[1].hidden = True
    with pytest.raises(WordListError, match=rf"no words to play \(line 1: {HIDDEN}"):
        read(saved(book))


def test_hiding_nothing_but_blanks_needs_no_note(read):
    book = workbook(A=PET_ROWS)
    book.active.column_dimensions.group("C", "XFD", hidden=True)
    assert read(saved(book)) == (PETS, [])


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (date(1969, 7, 20), "1969-07-20"),
        (datetime(1969, 7, 20, 20, 17), "1969-07-20 20:17"),
        (time(20, 17), "20:17"),
        (12, "12"),
        (2.5, "2.5"),
    ],
)
def test_dates_are_dates(read, value, shown):
    book = workbook(A=[["Word", "Clue"], ["landing", value]])
    assert read(saved(book)) == ([f"landing\t{shown}"], [])


@pytest.mark.parametrize(
    ("last", "in_a_table"), [(["Summe", "=COUNTA(B2:B3)"], True), (["Total", 2], False)]
)
def test_a_totals_row_is_no_word(read, last, in_a_table):
    book = workbook(A=[*PET_ROWS, last])
    if in_a_table:
        book.active.add_table(Table(displayName="Pets", ref="A1:B4", totalsRowCount=1))
    assert read(saved(book)) == (PETS, ["line 4: not played: it is a row of totals"])


@pytest.mark.parametrize("last", [["Total", "All of it"], ["Total"], ["total", 3]])
def test_total_may_be_a_word(read, last):
    assert read(saved(workbook(A=[*PET_ROWS, last])))[0][-1].startswith(last[0])


@pytest.mark.parametrize(
    "first",
    [
        {"Front": [["Kept by the office"], ["Changed each term"]]},
        {"Notes": [["Owner", "Priya"], ["Room", "Oak"]]},
    ],
)
def test_a_sheet_of_notes_does_not_hide_a_word_header(read, first):
    note = 'only the sheet "Pets" is played, not the 1 other'
    assert read(saved(workbook(**first, Pets=PET_ROWS))) == (PETS, [note])


def test_a_first_sheet_of_words_needs_no_header(read):
    book = workbook(Farm=[["hen"], ["sheep dog"], ["cow"]], Pets=PET_ROWS)
    assert read(saved(book))[0] == ["hen", "sheep dog", "cow"]


def test_columns_finds_the_sheet_with_those_names(read):
    book = workbook(Pets=PET_ROWS, Young=YOUNG)
    assert read(saved(book), columns=["baby", "Mother"]) == (
        ["Calf\tCow", "Lamb\tSheep"],
        ['only the sheet "Young" is played, not the 1 other'],
    )


def test_cells_of_many_paired_lines(read):
    book = workbook(A=[["un\ndeux\ntrois", "one\ntwo\nthree"], ["dix\ncent", "ten\nC"]])
    assert read(saved(book))[0] == [
        *("un\tone", "deux\ttwo", "trois\tthree", "dix\tten", "cent\tC")
    ]


def test_a_bold_heading_among_plain_rows_gets_a_note(read):
    book = workbook(A=[["Hen"], ["Cow"], ["Fruit"], ["Fig"]])
    embolden(book.active[3])
    assert read(saved(book))[1] == [
        "line 3: played, but it stands out as a heading does"
    ]


ONE_CELL = '<row><c t="s"><v>0</v></c></row>'
CAT = "<si><t>cat</t></si>"


@pytest.mark.parametrize(
    ("rows", "more"),
    [
        ('<row r="1048576"><c r="XFD1048576"/></row>', ""),
        ("", '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'),
        ("", '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'),
    ],
)
def test_a_vast_empty_range_is_passed_over(read, rows, more):
    assert read(zipped(workbook_parts(ONE_CELL + rows, CAT, more))) == (["cat"], [])


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (workbook_parts(" " * 21 * 2**20), "too large once unpacked; the limit is 20"),
        (workbook_parts(ONE_CELL * 30, f"<si><t>{'a' * 2**20}</t></si>"), "too large"),
        (workbook_parts(ONE_CELL), "damaged; open it and save"),
        (workbook_parts("<row>"), "damaged"),
        (workbook_parts('<row><c r="XFD1"><v>1</v></c></row>'), "1,000 columns"),
        (workbook_parts(""), "no words to play"),
        ({"mimetype": "application/vnd.oasis.opendocument.text"}, r"\.ods.*; save it"),
        ({"Index/Document.iwa": ""}, "zip of another kind; save it as"),
    ],
)
def test_a_clear_refusal(read, parts, message):
    with pytest.raises(WordListError, match=message):
        read(zipped(parts))


def test_any_damage_gives_entries_or_a_refusal(read):
    parts = workbook_parts(ROWS, STRINGS)
    assert outcomes_of_damage(read, parts) == {"played", "refused"}


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        (
            "This document was exported from Numbers.",
            "Numbers Sheet Name|Table|Worksheet",
        ),
        ("Ce document a été exporté depuis Numbers.", "Feuille|Tableau|Feuille Excel"),
    ],
)
@pytest.mark.parametrize("weeks", [1, 2, 40])
def test_the_summary_that_numbers_adds_is_not_played(read, sentence, names, weeks):
    sheets = {f"Week {n + 1}": [["mitten"], ["igloo"]] for n in range(weeks)}
    summary = [[], [None, sentence], [], [None, *names.split("|")]]
    for name in sheets:
        summary += [[None, name], [None, None, "Table 1", name]]
    entries, [note] = read(saved(workbook(Summary=summary, **sheets)))
    assert entries == ["mitten", "igloo"]
    assert note.startswith('only the sheet "Week 1" is played')


def test_a_word_may_be_the_name_of_another_sheet(read):
    book = workbook(Topics=[["Farm"], ["Zoo"]], Farm=[["hen"]], Zoo=[["lion"]])
    assert read(saved(book))[0] == ["Farm", "Zoo"]


def test_a_grouped_pivot_field_is_no_damage(read):
    parts = workbook_parts(ONE_CELL, CAT)
    caches = '<pivotCaches><pivotCache cacheId="1" r:id="p"/></pivotCaches>'
    link = '<Relationship Id="p" Type="x/pivotCacheDefinition" Target="p.xml"/>'
    for name, end, more in [
        ("xl/workbook.xml", "</workbook>", caches),
        ("xl/_rels/workbook.xml.rels", "</Relationships>", link),
    ]:
        parts[name] = parts[name].replace(end, more + end)
    parts["xl/p.xml"] = (
        '<pivotCacheDefinition><cacheSource type="worksheet"/><cacheFields>'
        '<cacheField name="Group"><fieldGroup base="0"><discretePr count="2">'
        '<x v="0"/><x v="1"/></discretePr></fieldGroup></cacheField>'
        "</cacheFields></pivotCacheDefinition>"
    )
    assert read(zipped(parts)) == (["cat"], [])


def test_a_formula_with_no_saved_value_gets_a_note(read):
    entries, [note] = read(saved(workbook(A=[["cat"], ['=LOWER("DOG")'], ["hen"]])))
    assert entries == ["cat", "hen"]
    assert note.startswith(
        "line 2: cell A2 is left out: its formula has no saved value"
    )


def test_a_sheet_of_such_formulas_is_refused_with_the_cause(read):
    with pytest.raises(WordListError, match="no saved value; open the workbook"):
        read(saved(workbook(A=[['=LOWER("DOG")']])))


def test_a_formula_whose_value_is_empty_text_needs_no_note(read):
    empty = '<row><c t="str"><f>IF(B2,B2,"")</f><v></v></c></row>'
    assert read(zipped(workbook_parts(ONE_CELL + empty, CAT))) == (["cat"], [])


def test_an_error_cell_gets_a_note_unless_its_column_is_not_played(read):
    rows = [
        ["Word", "Clue", "Level"],
        ["cat", "#REF!", "easy"],
        ["#N/A"],
        ["dog", "It barks", "#DIV/0!"],
    ]
    assert read(saved(workbook(Pets=rows)), "a.xlsx") == (
        ["cat", "dog\tIt barks"],
        [
            'line 2: cell B2 is left out: it holds the error "#REF!"',
            'line 3: cell A3 is left out: it holds the error "#N/A"',
        ],
    )


def test_true_gets_a_note_unless_its_column_is_not_played(read):
    rows = [["Mot", "Clue", "Done"], [True, "Not false", False], ["lit", "Bed", True]]
    entries, [note] = read(saved(workbook(Mots=rows)), "a.xlsx")
    assert entries == ["true\tNot false", "lit\tBed"]
    assert note.startswith('line 2: cell A2 is read as "true"; if you typed another')
