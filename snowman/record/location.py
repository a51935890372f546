"""Where this computer's record is, and what is said when a record cannot be used."""

import ntpath
import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

from snowman.errors import SnowmanError

FILE_NAME = "record.sqlite3"

_FOR_A_GROUP = stat.S_ISGID | stat.S_IRWXG  # As in mode 2770.


class RecordError(SnowmanError):
    """A record cannot be used. The message names the file and the cause."""


def unusable(path: Path, cause: str) -> RecordError:
    """The error for a record that "is damaged", or has some other fault."""
    return RecordError(f"the record {path} {cause}")


def record_path() -> Path:
    """Where the record is, or will be. One that is out of reach is a RecordError."""
    chosen = os.environ.get("SNOWMAN_HOME")
    try:
        folder = folder_meant(chosen) if chosen else _usual_folder()
        folder = folder.resolve()  # Windows may redirect it somewhere else.
    except (OSError, RuntimeError) as error:
        raise RecordError("the record has no folder; set SNOWMAN_HOME") from error
    # A record made there would vanish when the drive came back.
    if chosen and not os.path.isdir(folder.parent):
        raise unusable(folder / FILE_NAME, why_no_folder(folder.parent))
    return folder / FILE_NAME


def folder_meant(typed: str) -> Path:
    """The folder that a person means by what she typed."""
    if sys.platform == "win32":
        typed = as_meant_on_windows(typed)
    return Path(os.path.expanduser(typed))  # Not every shell does this for her.


def as_meant_on_windows(typed: str) -> str:
    """A folder's name without stray quotes, and from the top of any drive in it."""
    typed = typed.strip('" ')  # A backslash before a closing quote leaves it in.
    if re.fullmatch("[A-Za-z]", typed) and not os.path.isdir(typed):
        typed += ":"
    drive, rest = ntpath.splitdrive(typed)
    # To Windows, "E:" is whichever folder of that drive was last in use.
    return ntpath.join(drive, ntpath.sep, rest) if drive.endswith(":") else typed


def why_no_folder(folder: Path) -> str:
    """Why a record cannot be used, when the folder that was named is not there."""
    cause = f"there is no folder {folder}"
    if os.path.isfile(folder):
        cause = f"{folder} is a file; give the folder that it is in"
    elif '"' in str(folder):
        cause += "; leave out any backslash before a closing quote"
    elif folder.anchor and not (folder.drive and os.path.isdir(folder.anchor)):
        cause += "; is its drive connected?"
    return f"cannot be used: {cause}"


def make_file(path: Path) -> None:
    """Make an empty file for a record, and its folder if need be.

    It will hold children's names. So it is for its owner alone, unless it was put in
    the folder of a group.
    """
    folder = path.parent
    if not folder.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.environ.get("SNOWMAN_HOME"):
            _follow_its_folder(folder, stat.S_ISGID | 0o770)
    path.touch(mode=0o600)
    _follow_its_folder(path, 0o660)


def _follow_its_folder(path: Path, mode_for_a_group: int) -> None:
    if path.parent.stat().st_mode & _FOR_A_GROUP == _FOR_A_GROUP:
        with suppress(PermissionError):  # A network drive may set the modes itself.
            path.chmod(mode_for_a_group)


def _usual_folder() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "snowman"
    if sys.platform == "win32":
        variable, usual = "APPDATA", "AppData/Roaming"
    else:
        variable, usual = "XDG_DATA_HOME", ".local/share"
    base = Path(os.environ.get(variable, ""))
    return (base if base.is_absolute() else Path.home() / usual) / "snowman"
