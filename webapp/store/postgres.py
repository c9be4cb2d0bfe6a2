"""PostgreSQL: directly or through a pooler, and never waited on for ever."""

import time
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, cast

import psycopg
from psycopg.abc import RV, PQGen
from sqlalchemy import URL, Connection, Engine, create_engine, event

_CONNECT_SECONDS = 2
"""The least that the driver allows."""
_GRACE_SECONDS = 0.8
"""A server that is alive has answered by this long after its wait for a lock is over."""


def postgres_engine(url: URL, lock_seconds: float, durable: bool) -> Engine:
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_timeout=5)
    server = _Server(lock_seconds + _GRACE_SECONDS)
    # PgBouncer refuses settings given at connection, and lends its connections by the transaction.
    settings = f"SET LOCAL lock_timeout = {lock_seconds * 1000:.0f}"
    if not durable:
        settings += "; SET LOCAL synchronous_commit = off"

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, ___: object, parameters: dict[str, Any]) -> object:
        seconds = max(_CONNECT_SECONDS, int(lock_seconds))
        # For the same reason, nothing is prepared.
        return server.connect({"connect_timeout": seconds, "prepare_threshold": None} | parameters)

    @event.listens_for(engine, "begin")
    def configure(connection: Connection) -> None:
        connection.exec_driver_sql(settings)

    return engine


def allow_long_statements(connection: Connection) -> None:
    """For a migration. The connection is closed afterwards, instead of being used again."""
    cast(_Connection, connection.connection.driver_connection).seconds = float("inf")
    connection.detach()


class _Silent(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("it does not answer")


class _Server:
    """Once it has fallen silent, everyone is refused at once while one thread waits for it."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._silence = Lock()

    def connect(self, parameters: dict[str, Any]) -> "_Connection":
        self._parameters = parameters
        self.check()
        try:
            connection = self._open()
        except psycopg.errors.ConnectionTimeout:
            self.fell_silent()
            raise
        connection.server = self
        return connection

    def check(self) -> None:
        if self._silence.locked():
            raise _Silent

    def fell_silent(self) -> None:
        if self._silence.acquire(blocking=False):
            Thread(target=self._await_answer, daemon=True).start()

    def _open(self) -> "_Connection":
        connection = _Connection.connect(**self._parameters)
        connection.seconds = self._seconds
        return connection

    def _await_answer(self) -> None:
        try:
            # A refusal is an answer too: it keeps nobody waiting.
            with suppress(psycopg.Error):
                while not self._answers():
                    pass
        finally:
            self._silence.release()

    def _answers(self) -> bool:
        with suppress(_Silent, psycopg.errors.ConnectionTimeout), self._open() as connection:
            # A pooler accepts connections even while its server is frozen.
            connection.execute("SELECT 1")
            return True
        return False


class _Connection(psycopg.Connection[Any]):
    """The driver has no time limit for a reply, and a frozen server cannot enforce its own."""

    seconds = float("inf")
    server: _Server | None = None

    def wait(self, gen: PQGen[RV], *args: Any, **kwargs: Any) -> RV:
        try:
            if self.server:
                self.server.check()
            return super().wait(_within(self.seconds, gen), *args, **kwargs)
        except _Silent:
            self.pgconn.finish()
            if self.server:
                self.server.fell_silent()
            raise


def _within(seconds: float, exchange: PQGen[RV]) -> PQGen[RV]:
    """The driver resumes an exchange ten times a second, saying whether the socket is ready."""
    heard = time.monotonic()
    try:
        wanted = next(exchange)
        while True:
            if ready := (yield wanted):
                heard = time.monotonic()
            elif time.monotonic() - heard > seconds:
                raise _Silent
            wanted = exchange.send(ready)
    except StopIteration as done:
        return cast(RV, done.value)
