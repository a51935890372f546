"""What the teacher has said no to, so that no computer puts it to her again."""

from collections.abc import Iterable

from snowman.record.database import reading, writing


def decline(offers: Iterable[tuple[str, str]]) -> None:
    """Store a no to some offers. Each is a uid, and a mark of what was offered."""
    with writing() as database:
        database.executemany("INSERT OR IGNORE INTO declined VALUES (?, ?)", offers)
        database.commit()


def declined_for(offer: str) -> set[str]:
    """The uids of the rounds and papers for which an offer was declined."""
    with reading() as database:
        found = database.execute("SELECT uid FROM declined WHERE offer = ?", [offer])
        return {uid for [uid] in found}
