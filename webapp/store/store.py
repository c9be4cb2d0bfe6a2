"""Replays, comparisons and sessions. Ids and stored text are promises: they never change."""

import base64
import hashlib
import time
import zlib
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from .database import connect, migrate, parse_url, transaction
from .errors import QuotaExceeded
from .tables import comparisons, replays, sessions, usage

MOST_SESSIONS = 1_000_000
_SAVES_BETWEEN_SWEEPS = 5000
_ROW_BYTES = 200
"""What a row costs beside its text, so that tiny pastes count against a quota too."""
_DAY_MS = 86_400_000


class StoredReplay(NamedTuple):
    problem: str
    text: str
    size: int
    steps: int

    @property
    def id(self) -> str:
        return _digest(f"{self.problem}\n{self.text}")


class StoredComparison(NamedTuple):
    replay_id: str
    output: str
    corrections: str = "{}"

    @property
    def id(self) -> str:
        return _digest(f"{self.replay_id}\n{self.corrections}\n{self.output}")


class Session(NamedTuple):
    replay_id: str
    problem: str
    size: int
    steps: int
    step: int


class Store:
    def __init__(
        self, url: str, replay_quota: int, comparison_quota: int, session_days: int
    ) -> None:
        address = parse_url(url)
        self._engine, self._hasty = connect(address), connect(address, hasty=True)
        self._quotas = {replays: replay_quota, comparisons: comparison_quota}
        self._session_ms = session_days * _DAY_MS
        self._insert: Any = (sqlite if self._engine.dialect.name == "sqlite" else postgresql).insert
        place = self._insert(sessions)
        self._save_place = place.on_conflict_do_update(
            index_elements=list(sessions.primary_key),
            set_={"step": place.excluded.step, "used_at_ms": place.excluded.used_at_ms},
        )
        self._saves = count()
        try:
            migrate(self._engine)
        finally:
            # Workers may be forked from here, and must not share a connection.
            self.close()

    def close(self) -> None:
        self._engine.dispose()
        self._hasty.dispose()

    def check(self) -> None:
        with transaction(self._engine) as connection:
            connection.execute(select(usage)).all()

    def add_replays(self, added: Sequence[StoredReplay]) -> list[str]:
        """All of them or none."""
        rows = [
            {"id": each.id, "problem": each.problem, "size": each.size, "steps": each.steps}
            | {"input": _pack(each.text)}
            for each in added
        ]
        self._add(replays, rows, "input")
        return [str(row["id"]) for row in rows]

    def replay(self, replay_id: str) -> StoredReplay | None:
        row = self._row(replays, replay_id)
        return row and StoredReplay(row.problem, _unpack(row.input), row.size, row.steps)

    def add_comparison(self, added: StoredComparison) -> str:
        row = added._asdict() | {"id": added.id, "output": _pack(added.output)}
        self._add(comparisons, [row], "output")
        return str(row["id"])

    def comparison(self, comparison_id: str) -> StoredComparison | None:
        row = self._row(comparisons, comparison_id)
        return row and StoredComparison(row.replay_id, _unpack(row.output), row.corrections)

    def save_place(self, cookie: str, replay_id: str, step: int) -> None:
        row = {
            "browser": _digest(cookie),
            "replay_id": replay_id,
            "step": step,
            "used_at_ms": _now(),
        }
        with transaction(self._hasty) as connection:
            connection.execute(self._save_place, row)
            if next(self._saves) % _SAVES_BETWEEN_SWEEPS == 0:
                self._sweep(connection)

    def sessions(self, cookie: str, replay_id: str | None = None, most: int = 8) -> list[Session]:
        """A browser's sessions, the latest first."""
        query = (
            select(
                replays.c.id, replays.c.problem, replays.c.size, replays.c.steps, sessions.c.step
            )
            .join_from(sessions, replays)
            .where(sessions.c.browser == _digest(cookie))
            .where(sessions.c.used_at_ms > _now() - self._session_ms)
            .order_by(sessions.c.used_at_ms.desc())
            .limit(most)
        )
        if replay_id:
            query = query.where(sessions.c.replay_id == replay_id)
        with transaction(self._hasty) as connection:
            return [Session(*row) for row in connection.execute(query)]

    def _row(self, table: Table, key: str) -> Any:
        with transaction(self._engine) as connection:
            return connection.execute(select(table).where(table.c.id == key)).first()

    def _add(self, table: Table, rows: list[dict[str, Any]], text: str) -> None:
        by_id = {row["id"]: row for row in rows}
        # What is there already needs no write, so it opens even when the disk is full or locked.
        with transaction(self._engine) as connection:
            present = set(connection.scalars(select(table.c.id).where(table.c.id.in_(by_id))))
        if not (missing := sorted(by_id.keys() - present)):
            return
        insert = self._insert(table).on_conflict_do_nothing().returning(table.c.id)
        with transaction(self._engine) as connection:
            new = [key for key in missing if connection.scalar(insert, by_id[key])]
            size = sum(len(by_id[key][text]) + _ROW_BYTES for key in new)
            charge = (
                update(usage).where(usage.c.kind == table.name).values(bytes=usage.c.bytes + size)
            )
            if (
                connection.execute(charge.returning(usage.c.bytes)).scalar_one()
                > self._quotas[table]
            ):
                raise QuotaExceeded(f"The space for {table.name} is used up")

    def _sweep(self, connection: Connection) -> None:
        latest_first = select(sessions.c.used_at_ms).order_by(sessions.c.used_at_ms.desc())
        crowded_out = connection.scalar(latest_first.offset(MOST_SESSIONS).limit(1)) or 0
        oldest = max(_now() - self._session_ms, crowded_out)
        connection.execute(delete(sessions).where(sessions.c.used_at_ms <= oldest))


def _digest(text: str) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest())[:16].decode().lower()


def _pack(text: str) -> bytes:
    # Digits gain little from harder work, and the default level takes longer than the engine.
    return zlib.compress(text.encode(), level=1)


def _unpack(packed: bytes) -> str:
    return zlib.decompress(packed).decode()


def _now() -> int:
    return time.time_ns() // 10**6
