"""The zip of XML parts that a workbook or a document is (ECMA-376)."""

import io
import posixpath
import zipfile
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from snowman.entry import WordListError
from snowman.wordfile.decoding import LARGEST, LARGEST_MB


class Archive:
    """Reads parts, and refuses to unpack more than a list may hold."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._room = LARGEST
        self.names = set(self._zip.namelist())

    def read(self, name: str) -> bytes:
        """A part, unpacked."""
        part = self._zip.getinfo(name)
        if part.flag_bits & 1:
            raise WordListError("it has a password; save a copy without one")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("packed as no office program packs")
        with self._zip.open(part) as file:
            data = file.read(self._room + 1)  # The size that it claims may be a lie.
        self._room -= len(data)
        if self._room < 0:
            refuse_as_too_large()
        return data

    def xml(self, name: str) -> Element:
        """A part, parsed."""
        parser = ElementTree.XMLParser(target=_WithoutEntities())
        return ElementTree.fromstring(self.read(name), parser)

    def links(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that a part links to, by link id."""
        folder, file = posixpath.split(name)
        list_name = posixpath.join(folder, "_rels", f"{file}.rels")
        if list_name not in self.names:
            return {}
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(
                    posixpath.join(folder, link.attrib["Target"])
                ).lstrip("/"),
            )
            for link in self.xml(list_name)
        }

    def linked(self, name: str, kind: str) -> str | None:
        """The first part of a kind that a part links to. The file itself is ""."""
        parts = (
            part for its_kind, part in self.links(name).values() if its_kind == kind
        )
        return next((part for part in parts if part in self.names), None)

    def linked_xml(self, name: str, kind: str) -> Element:
        """That linked part, parsed. One that is missing is as good as empty."""
        part = self.linked(name, kind)
        return self.xml(part) if part else Element("missing")


class _WithoutEntities(ElementTree.TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> NoReturn:
        raise ValueError("a DOCTYPE, whose entities could expand without end")


def refuse_as_too_large() -> NoReturn:
    """Refuse a file that is small only while it is packed."""
    raise WordListError(
        f"it is too large once unpacked; the limit is {LARGEST_MB} MB. Save it as CSV"
    )


def tag(element: Element) -> str:
    """An element's name. Its namespace differs between the format's two dialects."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str:
    """An attribute in any namespace, or "" if it or its element is missing."""
    attributes = {} if element is None else element.attrib
    return next((v for k, v in attributes.items() if k.rpartition("}")[2] == name), "")


def is_on(setting: Element | None) -> bool:
    """Whether a setting such as bold is there, and is not switched off."""
    is_off = attribute(setting, "val") in ("0", "false", "off")
    return setting is not None and not is_off
