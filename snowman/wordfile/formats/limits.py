"""Opening a file, and refusing one that is too large to read quickly."""

import io
import zipfile
from pathlib import Path

from snowman.vocabulary.entry import WordListError

LARGEST_MB = 20
LARGEST = LARGEST_MB * 1024 * 1024
LONGEST_LINE = 2_000_000  # Room for a whole dictionary.


def file_bytes(path: Path) -> bytes:
    """The whole of a file that is not too large."""
    try:
        if path.is_dir():
            raise WordListError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)  # No more, as the file may be endless.
    except OSError as error:
        raise WordListError(f"cannot be read: {error.strerror}") from error
    if len(data) > LARGEST:
        raise WordListError(f"the file is too large; the limit is {LARGEST_MB} MB")
    return data


def xml_parts(data: bytes) -> dict[str, bytes]:
    """The parts of the zip that a workbook or a document is, but for its pictures."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts, size = {}, 0
    for part in archive.infolist():
        if part.flag_bits & 1:
            raise WordListError("it has a password; save a copy without one")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("packed as no office program packs")
        if part.filename.endswith((".xml", ".rels", "mimetype")):
            size += part.file_size
            check_unpacked_size(size)
            with archive.open(part) as file:
                parts[part.filename] = file.read(part.file_size)  # Even if that lies.
    if any(b"<!DOCTYPE" in xml.replace(b"\0", b"") for xml in parts.values()):
        raise ValueError("a DOCTYPE, whose entities could expand without end")
    return parts


def check_unpacked_size(size: int) -> None:
    """Refuse a file that is small only while it is packed."""
    if size > LARGEST:
        limit = f"the limit is {LARGEST_MB} MB"
        raise WordListError(f"it is too large once unpacked; {limit}. Save it as CSV")


def check_line_lengths(lines: list[str]) -> None:
    """Refuse a line that would take too long to pull apart."""
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            limit = f"the limit is {LONGEST_LINE:,} characters"
            raise WordListError(f"line {number} is too long; {limit}")
