"""From a source as people keep it to a program that runs."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from ..message import say
from . import java
from .program import Program
from .running import BuildError, Ending, execute
from .source import SUFFIXES, Language, Source, declared_encoding

_COMPILE_SECONDS = 120
_LONGEST_COMPLAINT = 3000
_STACK_KB = 65_500
"""Judges allow deep recursion. This is about the most that macOS does."""
_PYTHON_COMPILER = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
"""
_VOID_MAIN = re.compile(r"\bvoid\s+(main)\s*\(\s*(?P<bare>(?:void\s*)?\))?")


@dataclass(frozen=True)
class _Job:
    source: Source
    folder: Path
    cancels: Sequence[Event]
    optimised: bool

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_bytes(text.encode(errors="replace"))
        return name

    def compile(self, *command: str) -> None:
        # A compiler that is ended leaves its own temporary files, so they go where ours do.
        temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.folder))
        done = execute(command, _COMPILE_SECONDS, self.cancels, "", self.folder, temporary, True)
        if done.ending == Ending.TIMED_OUT:
            reason = say(
                "Compiling %(name)s took over %(seconds)s s.",
                name=self.source.name,
                seconds=_COMPILE_SECONDS,
            )
            raise BuildError(reason)
        if done.ending != Ending.FINISHED:
            reason = say("%(name)s does not compile:", name=self.source.name)
            raise BuildError(reason, done.output.rstrip()[:_LONGEST_COMPLAINT])


def build(source: Source, folder: Path, *cancels: Event, optimised: bool = True) -> Program:
    """Works in an empty folder. Whatever has to be changed in the text keeps its line."""
    program = _BUILDERS[source.language](_Job(source, folder, cancels, optimised))
    return replace(program, scratch=folder).reading(source.paths_named)


def from_command(words: Sequence[str]) -> Program:
    if not (executable := shutil.which(words[0])):
        reason = say(
            "Cannot run %(name)s: it is neither a command on PATH nor a source file (%(kinds)s). "
            "For other languages: sharkstep check PROBLEM -- COMMAND",
            name=words[0],
            kinds=[*SUFFIXES],
        )
        raise BuildError(reason)
    return Program([executable, *words[1:]])


def _python(job: _Job) -> Program:
    source = job.source
    data = source.text.removeprefix("\ufeff").encode(errors="replace")
    # The copy has to be in the encoding that it declares. Python reports one that is unknown.
    with suppress(SyntaxError, UnicodeError, LookupError):
        data = data.decode().encode(declared_encoding(data), "backslashreplace")
    (job.folder / source.name).write_bytes(data)
    job.compile(sys.executable, "-I", "-X", "utf8", "-c", _PYTHON_COMPILER, source.name)
    modules = [str(source.path.resolve().parent)] if source.path else []
    search = os.pathsep.join(filter(None, [*modules, os.environ.get("PYTHONPATH")]))
    # Each run has its own copy, as people also look for their input beside `__file__`.
    command = [sys.executable, "-X", "utf8", "-B", "--", source.name]
    return Program(command, files={source.name: data}, environment={"PYTHONPATH": search})


def _java(job: _Job) -> Program:
    javac = _tool("javac", also_in=java.home())
    name, text = java.as_one_class(job.source)
    files = [job.write(f"{name}.java", text)]
    if launched := java.needs_launcher(job.source):
        files.append(job.write(f"{java.LAUNCHER}.java", java.LAUNCHER_SOURCE))
    classes = job.folder / "classes"
    classes.mkdir()
    quick = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-proc:none")
    # Otherwise the first `+` on strings costs each run 30 ms.
    options = ("-XDstringConcat=inline", "-encoding", "UTF-8", "-d", str(classes))
    job.compile(javac, *quick, *options, *files)
    if not (main := java.main_class(classes, name)):
        raise BuildError(say("%(name)s has no class with main(String[]).", name=job.source.name))
    runtime = java.runtime_of(javac) or _tool("java")
    # The run's own folder is on the class path for a program that reads its input as a resource.
    class_path = os.pathsep.join([str(classes), os.curdir])
    flags = [f"-Xss{_STACK_KB}k", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", class_path]
    program = Program([runtime, *flags, *([java.LAUNCHER] if launched else []), main])
    return program.reading(java.resources(job.source, main))


def _native(*compilers: str) -> Callable[[_Job], Program]:
    def build(job: _Job) -> Program:
        source, compiler = job.source, _tool(*compilers)
        copy = job.write(f"solution{source.language.value}", _with_int_main(source))
        flags = ["-O2" if job.optimised else "-O0", "-DONLINE_JUDGE"]
        flags += ["-I", str(source.path.resolve().parent)] if source.path else []
        if os.name == "nt":
            command = [str(job.folder / "solution.exe")]
            is_mingw = Path(compiler).stem.lower() == compilers[0]
            flags += [f"-Wl,--stack,{_STACK_KB * 1024}"] if is_mingw else []
        else:
            deep = f'ulimit -s {_STACK_KB} 2>/dev/null; exec "$0"'
            command = ["/bin/sh", "-c", deep, str(job.folder / "solution")]
        arguments = [*flags, "-o", command[-1], copy, "-lm"]
        try:
            job.compile(compiler, *arguments)
        except BuildError as error:
            if "ambiguous" not in error.output:
                raise
            # C++17 put `size`, `data` and `visit` into std, and judges still offer C++14.
            try:
                job.compile(compiler, "-std=gnu++14", *arguments)
            except BuildError:
                raise error from None
        return Program(command)

    return build


_BUILDERS: dict[Language, Callable[[_Job], Program]] = {
    Language.PYTHON: _python,
    Language.JAVA: _java,
    Language.CPP: _native("g++", "clang++", "c++"),
    Language.C: _native("gcc", "clang", "cc"),
}


def _with_int_main(source: Source) -> str:
    """Visual Studio allows `void main`. Elsewhere it is refused, or its exit status is chance."""
    if not (found := _VOID_MAIN.search(source.code)):
        return source.text
    start, end = found.span(1)
    call = "void_main()" if found["bare"] else "void_main(count, words)"
    caller = f"int main(int count, char **words) {{ {call}; return 0; }}"
    return f"{source.text[:start]}void_main{source.text[end:]}\n{caller}\n"


def _tool(*names: str, also_in: str | None = None) -> str:
    places = [None, also_in] if also_in else [None]
    for found in (shutil.which(name, path=place) for place in places for name in names):
        if found:
            return str(Path(found).absolute())
    reason = say(
        "No %(tool)s on PATH. Install it, or build your program yourself and run: "
        "sharkstep check PROBLEM -- COMMAND",
        tool=names[0],
    )
    raise BuildError(reason)
