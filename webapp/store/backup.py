"""A consistent copy of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ..message import say
from .database import parse_url
from .errors import StoreError


def back_up(database_url: str, target: Path) -> None:
    url = parse_url(database_url)
    if url.get_backend_name() != "sqlite":
        raise StoreError(say("backup copies SQLite databases; for PostgreSQL use pg_dump"))
    source = Path(str(url.database))
    if not source.is_file():
        raise StoreError(say("There is no database at %(file)s", file=source))
    if target.exists():
        raise StoreError(say("%(file)s exists already; choose a new name", file=target))
    # Under its real name, a half-written copy could be mistaken for a good one.
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(unfinished)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        unfinished.rename(target)
    except sqlite3.Error as error:
        unfinished.unlink(missing_ok=True)
        raise StoreError(say("The backup failed: %(why)s", why=error)) from None
