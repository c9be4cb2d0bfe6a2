"""A warm javac builds what a new one does, and is believed only when it succeeds."""

import tempfile
from contextlib import closing

import pytest

from tests.helpers import need_compiler, warm_javacs
from webapp.judge import Bench, BuildError, Source, WarmCompilers
from webapp.judge.languages import JAVA, Job


def output_of(statement, compilers):
    text = f"public class Main {{ public static void main(String[] a) {{ {statement} }} }}"
    with Bench(Source(text, JAVA), compilers=compilers) as bench:
        return bench.run("").output


@pytest.fixture
def compilers(tmp_path, monkeypatch):
    """They have compiled once, under a folder with a Korean name."""
    need_compiler(".java")
    (folder := tmp_path / "임시 폴더").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    with closing(WarmCompilers()) as compilers:
        assert output_of("System.out.print(1);", compilers) == "1"
        yield compilers
    assert (warm_javacs(), list(folder.iterdir())) == ([], [])


def test_later_builds_share_one_process_and_nothing_else(compilers, monkeypatch):
    monkeypatch.setattr(Job, "compile", lambda *_: pytest.fail("a new javac was started"))
    assert output_of('System.out.print("상어".length());', compilers) == "2"
    assert output_of("System.out.print(3);", compilers) == "3"
    assert len(warm_javacs()) == 1


def test_a_complaint_is_that_of_a_new_javac_and_a_lost_one_is_not_missed(compilers):
    with pytest.raises(BuildError) as refused:
        output_of("int n = nothing;", compilers)
    assert refused.value.output.startswith("Main.java:1: error")
    [jvm] = warm_javacs()
    jvm.kill()
    assert output_of("System.out.print(2);", compilers) == "2"
