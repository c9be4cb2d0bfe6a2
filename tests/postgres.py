"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.helpers import need


@contextmanager
def running():
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = need(packaged[-1] if packaged else shutil.which("initdb"), "PostgreSQL")
    programs = Path(initdb).resolve().parent
    # PostgreSQL refuses to run as root.
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=sharkstep", "--encoding=UTF8", "--no-sync")
        options = f"-p {port} -h 127.0.0.1 -c unix_socket_directories="
        run("pg_ctl", "--wait", "-l", f"{folder}/log", "-o", options, "start")
        try:
            yield f"postgresql+psycopg://sharkstep@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")
