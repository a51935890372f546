"""Where this computer's record is, and what is said when a record cannot be used."""

import os
import sys
from pathlib import Path

from snowman.errors import SnowmanError

FILE_NAME = "record.sqlite3"


class RecordError(SnowmanError):
    """A record cannot be used. The message names the file and the cause."""


def unusable(path: Path, cause: str) -> RecordError:
    """The error for a record that "is damaged", or has some other fault."""
    return RecordError(f"the record {path} {cause}")


def record_path() -> Path:
    """Where the record is, or will be. One that is out of reach is a RecordError."""
    chosen = os.environ.get("SNOWMAN_HOME")
    try:
        folder = Path(chosen).expanduser() if chosen else _usual_folder()
        folder = folder.resolve()  # Windows may redirect it somewhere else.
    except (OSError, RuntimeError) as error:
        raise RecordError("the record has no folder; set SNOWMAN_HOME") from error
    # A record made there would vanish when the drive came back.
    if chosen and not os.path.isdir(folder.parent):
        cause = f"there is no folder {folder.parent}; is its drive connected?"
        raise unusable(folder / FILE_NAME, f"cannot be used: {cause}")
    return folder / FILE_NAME


def _usual_folder() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "snowman"
    if sys.platform == "win32":
        variable, usual = "APPDATA", "AppData/Roaming"
    else:
        variable, usual = "XDG_DATA_HOME", ".local/share"
    base = Path(os.environ.get(variable, ""))
    return (base if base.is_absolute() else Path.home() / usual) / "snowman"
