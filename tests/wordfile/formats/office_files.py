"""Workbooks and documents: written by public libraries, and part by part."""

import io
import random
import zipfile

from snowman.vocabulary.entry import WordListError

PETS = ["cat\tIt purrs", "guinea pig\tIt squeaks"]
# Only its looks can tell this header from an entry.
YOUNG = [["Mother", "Baby"], ["Cow", "Calf"], ["Sheep", "Lamb"]]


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


def outcomes_of_damage(read, parts):
    """What comes of reading a file with one small fault, in many places."""
    dice = random.Random(0)

    def damaged(content):
        start = dice.randrange(len(content))
        patch = dice.choice([dice.randbytes(1), b"", b"9", b"-", content[-start:][:9]])
        return content[:start] + patch + content[start + dice.choice([1, 1, 9]) :]

    outcomes = set()
    for _ in range(100):
        name = dice.choice(list(parts))
        in_a_part = zipped({**parts, name: damaged(parts[name].encode())})
        for content in (in_a_part, damaged(zipped(parts))):
            try:
                outcomes.add("played" if read(content)[0] else "empty")
            except WordListError:
                outcomes.add("refused")
    return outcomes
