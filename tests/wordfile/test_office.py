"""Workbooks and documents: written by public libraries, and part by part."""

import io
import random
import zipfile

import docx
import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from snowman.entry import WordListError

PETS = ["cat\tIt purrs", "guinea pig\tIt squeaks"]


def saved(office_file):
    content = io.BytesIO()
    office_file.save(content)
    return content.getvalue()


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def links(**targets):
    each = (f'<R Id="{k}" Type="x/{k}" Target="{v}"/>' for k, v in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def workbook_parts(rows, strings=""):
    return {
        "_rels/.rels": links(officeDocument="/xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(worksheet="a.xml", sharedStrings="s.xml"),
        "xl/workbook.xml": '<workbook xmlns="strict" xmlns:r="r"><sheets>'
        '<sheet name="A" r:id="worksheet"/></sheets></workbook>',
        "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/s.xml": f"<sst>{strings}</sst>",
    }


def document_parts(body):
    return {
        "_rels/.rels": links(officeDocument="word/document.xml"),
        "word/document.xml": f'<document xmlns="w"><body>{body}</body></document>',
    }


WORKBOOK = workbook_parts(
    '<row><c t="s"><v>0</v></c><c/><c t="e"><v>#N/A</v></c>'
    '<c t="inlineStr"><is><r><t>It_x000D_</t></r><r><t>purrs</t></r></is></c></row>'
    '<row r="7"><c r="A7" t="str"><f>X</f><v>guinea pig</v></c>'
    '<c r="D7" t="s"><v>1</v></c></row><row><c t="b"><v>0</v></c></row>'
    '<row><c t="s"><v>0</v></c></row>',
    "<si><t>cat</t><rPh><t>KAT</t></rPh></si><si><t>It squeaks</t></si>",
)
DOCUMENT = document_parts(
    "<sdt><sdtContent><p><pPr><tabs><tab/></tabs></pPr><r><t>c</t></r>"
    "<del><r><delText>o</delText><tab/></r></del><ins><r><t>at</t></r></ins>"
    "<r><rPr><vanish/></rPr><t>s</t></r><r><tab/><t>It purrs</t><br/></r>"
    "<hyperlink><r><t>yo</t><noBreakHyphen/><t>yo</t></r></hyperlink></p></sdtContent>"
    "</sdt><p><r><Choice><txbxContent><p><r><t>hen</t></r></p></txbxContent></Choice>"
    "<Fallback><txbxContent><p><r><t>hen</t></r></p></txbxContent></Fallback></r></p>"
)


def test_every_kind_of_cell(read):
    assert read(zipped(WORKBOOK), "a.xlsx") == (
        [*PETS, "false"],
        ['line 9: "cat" is a duplicate, and counts once'],
    )


def test_every_kind_of_run(read):
    assert read(zipped(DOCUMENT), "a.docx") == ([PETS[0], "yo-yo", "hen"], [])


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


# Only its looks can tell this header from an entry.
YOUNG = [["Mother", "Baby"], ["Cow", "Calf"], ["Sheep", "Lamb"]]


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


def test_a_form_in_a_table_is_not_played(read):
    handout = docx.Document()
    cells = handout.add_table(1, 3).rows[0].cells
    for cell, text in zip(cells, ["Name:", "Date:", "Class:"], strict=True):
        cell.text = text
    handout.add_paragraph("cat")
    assert read(saved(handout))[0] == ["cat"]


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


@pytest.mark.parametrize(("is_bold", "first_entry"), [(True, 1), (False, 0)])
def test_a_handouts_header_is_known_by_its_bold_type(read, is_bold, first_entry):
    handout = docx.Document()
    table = handout.add_table(0, 2)
    for row in YOUNG:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.paragraphs[0].add_run(text).bold = is_bold and row is YOUNG[0]
    entries = ["\t".join(row) for row in YOUNG[first_entry:]]
    assert read(saved(handout)) == (entries, [])


def test_a_handout_with_a_list(read):
    handout = docx.Document()
    handout.add_heading("Pets")
    handout.add_paragraph("Learn these, and bring them back on Friday.")
    for line in ["cat – It purrs", "guinea pig: It squeaks"]:
        handout.add_paragraph(line, style="List Number")
    assert read(saved(handout)) == (PETS, ["line 2: not played: it is an instruction"])


@pytest.mark.parametrize(
    ("rows", "entries"),
    [
        (
            [["Meaning", "Term"], ["It\npurrs", "cat"], ["It squeaks", "guinea pig"]],
            PETS,
        ),
        ([["1. cat", "3. dog"], ["2. hen", "4. pig"]], ["cat", "dog", "hen", "pig"]),
        (
            [["Look", "Cover", "Write"], ["cat", "", ""], ["dog", "", ""]],
            ["cat", "dog"],
        ),
        ([["cat\ndog\nhen", "pig\nfox"]], ["cat", "dog", "hen", "pig", "fox"]),
    ],
)
def test_a_handout_with_a_table(read, rows, entries):
    handout = docx.Document()
    table = handout.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    assert read(saved(handout)) == (entries, [])


ONE_CELL = '<row><c t="s"><v>0</v></c></row>'
BOMB = '<!DOCTYPE a [<!ENTITY b "cat">]><document><p><t>&b;</t></p></document>'


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (workbook_parts(" " * 21 * 2**20), "too large once unpacked; the limit is 20"),
        (workbook_parts(ONE_CELL * 30, f"<si><t>{'a' * 2**20}</t></si>"), "too large"),
        (workbook_parts(ONE_CELL), "damaged; open it and save"),
        (workbook_parts("<row>"), "damaged"),
        (workbook_parts('<row><c r="XFD1"><v>1</v></c></row>'), "1,000 columns"),
        (workbook_parts(""), "no words to play"),
        (document_parts("<a>" * 5000 + "</a>" * 5000), "damaged"),
        ({**DOCUMENT, "word/document.xml": BOMB}, "damaged"),
        (
            {"mimetype": "application/vnd.oasis.opendocument.text"},
            r"\.ods.*; save it as",
        ),
        ({"Index/Document.iwa": ""}, "zip of another kind; save it as"),
    ],
)
def test_a_clear_refusal(read, parts, message):
    with pytest.raises(WordListError, match=message):
        read(zipped(parts))


@pytest.mark.parametrize("parts", [WORKBOOK, DOCUMENT], ids=["xlsx", "docx"])
def test_any_damage_gives_entries_or_a_refusal(read, parts):
    dice = random.Random(0)

    def damaged(content):
        start = dice.randrange(len(content))
        patch = dice.choice([dice.randbytes(1), b"", b"9", b"-", content[-start:][:9]])
        return content[:start] + patch + content[start + dice.choice([1, 1, 9]) :]

    results = set()
    for _ in range(200):
        name = dice.choice(list(parts))
        in_a_part = zipped({**parts, name: damaged(parts[name].encode())})
        for content in (in_a_part, damaged(zipped(parts))):
            try:
                results.add(bool(read(content)[0]))
            except WordListError:
                results.add("refused")
    assert results == {True, "refused"}
