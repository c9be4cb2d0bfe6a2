import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.helpers import DATA, example, paste
from tests.servers import Server
from tests.web import catalogue
from webapp.cli import main
from webapp.cli.terminal import worded
from webapp.translations import CATALOGUES


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def test_solve_reads_standard_input_without_the_web_or_database_stack():
    script = (
        "import sys; from webapp.cli import main; main(['solve'], standalone_mode=False); "
        "print({'flask', 'werkzeug', 'jinja2', 'sqlalchemy', 'alembic', 'PIL'} & set(sys.modules))"
    )
    text = example("tornado") + example("shark")
    done = subprocess.run(
        [sys.executable, "-c", script], input=text, capture_output=True, text=True
    )
    assert done.stdout == "9476\n14\nset()\n"


@pytest.mark.parametrize(
    ("flags", "status", "output"),
    [([], 0, "1000"), (["--last-second", 999], 0, "-1"), (["--last-second", 5], 2, "expected one")],
)
def test_another_judges_wording(flags, status, output):
    result = run("solve", *flags, input=example("shark", "second-1000"))
    assert (result.exit_code, output in result.output) == (status, True)


@pytest.mark.parametrize(
    ("arguments", "locale", "start"),
    [
        (["solve"], "ko_KR.UTF-8", "오류: 2번째 줄"),
        (["solve"], "kok_IN", "Error: line 2"),
        (["solve", "--lang", "ko"], "en_GB", "오류: 2번째 줄"),
        (["--lang", "en", "solve"], "ko_KR.eucKR", "Error: line 2"),
    ],
)
def test_the_language_follows_the_locale_or_the_flag(arguments, locale, start):
    result = run(*arguments, input="3\n1 2", env={"LANGUAGE": None, "LC_ALL": locale})
    assert result.stderr.startswith(start)


def test_help_is_translated():
    assert "JSON으로 출력합니다" in run("check", "--lang", "ko", "--help").stdout
    assert "Print JSON" in run("check", "--help").stdout


def test_all_that_the_terminal_can_say_prints_under_code_page_949():
    korean, said = catalogue.read(CATALOGUES / "ko.po"), []
    for message in catalogue.in_source():
        if any(not path.startswith(("templates", "webapp/web")) for path, _ in message.locations):
            said += [message.id, korean[message.id].string if message.id in korean else ""]
    texts = [text for each in said for text in ([each] if isinstance(each, str) else each)]
    assert len(texts) > 300
    assert [
        text
        for text in map(worded, texts)
        if text.encode("cp949", "replace").decode("cp949") != text
    ] == []


@pytest.mark.parametrize(
    ("trace", "status", "verdict", "step"),
    [
        ("tornado-spaces-wrong", 1, "differs", 9),
        ("shark-tuples-right", 2, "unreadable", None),
    ],
)
def test_compare(trace, status, verdict, step):
    files = DATA / "traces" / "tornado-spaces-wrong.in", DATA / "traces" / f"{trace}.trace"
    result = run("compare", *files, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["verdict"], found["step"]) == (status, verdict, step)
    assert found["range"] == (step and [step, step])
    assert found["summary"] in run("compare", *files).output


def test_compare_matches_and_refuses_too_much():
    text, trace = (DATA / "traces" / f"shark-tuples-right.{kind}" for kind in ("in", "trace"))
    assert run("compare", text, trace).exit_code == 0
    result = run("compare", text, "-", input=b"0" * (16 * 2**20 + 1))
    assert (result.exit_code, "the limit is 16 MB" in result.stderr) == (2, True)


def test_serve_opens_on_a_files_replay(database, tmp_path):
    (tmp_path / "case.in").write_text(example("shark"))
    with Server(f"sqlite:///{database}", tmp_path / "case.in", "--step", "4") as server:
        link = server.process.stdout.readline().strip()
        assert b'data-step="4"' in server.fetch(link.removeprefix(server.url))


def test_serve_says_what_is_wrong():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (busy.exit_code, "Cannot listen" in busy.stderr) == (2, True)
    for name, value in (("SHARKSTEP_CACHE_BYTES", "lots"), ("SHARKSTEP_DATABASE_URL", "nonsense")):
        result = run("serve", "--no-browser", env={name: value})
        assert (result.exit_code, name in result.stderr) == (2, True)


def test_backup_copies_what_is_committed_and_overwrites_nothing(make_app, database, tmp_path):
    path, copy = paste(make_app().test_client(), example("shark")), tmp_path / "copy.db"
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("DELETE FROM replays")
        assert run("backup", copy).exit_code == 0
    assert make_app(database_url=f"sqlite:///{copy}").test_client().get(path).status_code == 200
    again = run("backup", copy)
    assert (again.exit_code, "exists already" in again.stderr) == (2, True)
