"""A throwaway PostgreSQL server on loopback, and what may stand between it and the app."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from sqlalchemy import make_url

from tests.helpers import need

# PostgreSQL and PgBouncer refuse to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


@contextmanager
def running():
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = need(packaged[-1] if packaged else shutil.which("initdb"), "PostgreSQL")
    programs = Path(initdb).resolve().parent
    port = _free_port()

    with TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=_USER, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=sharkstep", "--encoding=UTF8", "--no-sync")
        options = f"-p {port} -h 127.0.0.1 -c unix_socket_directories="
        run("pg_ctl", "--wait", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"postgresql+psycopg://sharkstep@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")


@contextmanager
def pgbouncer(url):
    """The same database through one shared connection, lent for a transaction at a time."""
    program = need(shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"), "PgBouncer")
    address, port = make_url(url), _free_port()
    with TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={address.port} user={address.username}\n"
            f"[pgbouncer]\nlisten_addr=127.0.0.1\nlisten_port={port}\nunix_socket_dir=\n"
            "auth_type=any\npool_mode=transaction\ndefault_pool_size=1\n"
            "log_connections=0\nlog_disconnections=0\n"
        )
        Path(folder).chmod(0o755)
        with subprocess.Popen([program, settings], user=_USER, stderr=subprocess.PIPE) as process:
            try:
                assert any(b"process up" in line for line in process.stderr)
                yield str(address.set(port=port))
            finally:
                process.kill()


@contextmanager
def freezable(url):
    """A relay, and its switch: while the event is clear it accepts connections and says nothing."""
    address, flowing = make_url(url), Event()
    flowing.set()

    def relay(source, target):
        with source, suppress(OSError):
            while (data := source.recv(65536)) and flowing.wait():
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def accept():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", address.port))
                for way in (ends, ends[::-1]):
                    Thread(target=relay, args=way, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        try:
            yield str(address.set(port=listener.getsockname()[1])), flowing
        finally:
            flowing.set()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
