"""From a source file as people keep it to a command that runs it."""

import os
import re
import shutil
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..paste import decode

_COMPILE_SECONDS = 120
_COMMENT = re.compile(
    r"/\*.*?\*/|//[^\n]*|^\s*#(?!\s*(?:if|endif))[^\n]*", re.DOTALL | re.MULTILINE
)
_INPUT_FILE = re.compile(
    r"""(?:open|Stream|stream \w+|File|Reader)\s*\(\s*r?["']([^"'\n]+\.(?:txt|in))["']"""
)
_JAVA_PUBLIC_TYPE = re.compile(
    r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|record|enum)\s+([\w$]+)"
)
_JAVA_MAIN = (b"\x00\x04main", b"([Ljava/lang/String;)V")


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Path | None
    """Where it runs; None for here."""
    input_file: str | None = None
    """A file that its source opens, perhaps in place of standard input."""


def prepare(words: Sequence[str], scratch: Path) -> Program:
    """`words` is one source file, or a command."""
    source = Path(words[0])
    build = _BUILDERS.get(source.suffix.lower()) if len(words) == 1 else None
    if build:
        if not source.is_file():
            raise BuildError(f"{source} is not a file.")
        return Program(build(source.resolve(), scratch), scratch, _input_file([source]))
    if not (executable := shutil.which(words[0])):
        raise BuildError(
            f"Cannot run {words[0]}: it is neither a command on PATH nor a source file "
            f"({', '.join(_BUILDERS)}). For other languages: sharkstep check PROBLEM -- COMMAND"
        )
    sources = [Path(word) for word in words if Path(word).suffix in _BUILDERS]
    return Program([executable, *words[1:]], None, _input_file(sources))


def _python(source: Path, scratch: Path) -> list[str]:
    data = source.read_bytes()
    if not re.search(rb"coding[:=]", data[:200]) and (text := decode(data)).encode() != data:
        source, data = _copy(text, scratch / source.name), text.encode()
    try:
        compile(data, source, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        problem = "".join(traceback.format_exception_only(error))
        raise BuildError(f"{source.name} does not compile:\n{problem}") from None
    return [sys.executable, "-X", "utf8", str(source)]


def _java(source: Path, scratch: Path) -> list[str]:
    text = decode(source.read_bytes())
    # javac insists that a file be named after its public class; people's files seldom are.
    code = _COMMENT.sub("", text)
    outermost = (found for found in _JAVA_PUBLIC_TYPE.finditer(code) if _depth(code, found) == 0)
    name = next((found[1] for found in outermost), "Main")
    copy, classes = _copy(text, scratch / f"{name}.java"), scratch / "classes"
    classes.mkdir()
    _compile([_tool("javac"), "-encoding", "UTF-8", "-d", str(classes), str(copy)], source)
    mains = [
        ".".join(path.relative_to(classes).with_suffix("").parts)
        for path in sorted(classes.rglob("*.class"), key=lambda path: path.stem != name)
        if all(mark in path.read_bytes() for mark in _JAVA_MAIN)
    ]
    if not mains:
        raise BuildError(f"{source.name} has no class with main(String[]).")
    return [_tool("java"), "-Xss64m", "-XX:+UseSerialGC", "-cp", str(classes), mains[0]]


def _native(*compilers: str) -> Callable[[Path, Path], list[str]]:
    def build(source: Path, scratch: Path) -> list[str]:
        copy = _copy(decode(source.read_bytes()), scratch / f"solution{source.suffix.lower()}")
        binary = str(scratch / ("solution.exe" if os.name == "nt" else "solution"))
        flags = ["-O2", "-DONLINE_JUDGE", "-I", str(source.parent), "-o", binary]
        _compile([_tool(*compilers), *flags, str(copy), "-lm"], source)
        return [binary]

    return build


_BUILDERS: dict[str, Callable[[Path, Path], list[str]]] = {
    ".py": _python,
    ".java": _java,
    **dict.fromkeys((".cpp", ".cc", ".cxx"), _native("g++", "clang++", "c++")),
    ".c": _native("gcc", "clang", "cc"),
}


def _depth(code: str, found: re.Match[str]) -> int:
    return code.count("{", 0, found.start()) - code.count("}", 0, found.start())


def _copy(text: str, path: Path) -> Path:
    path.write_bytes(text.encode())
    return path


def _tool(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise BuildError(
        f"No {' or '.join(names)} on PATH. Install one, or build your program yourself and run: "
        "sharkstep check PROBLEM -- COMMAND"
    )


def _compile(command: list[str], source: Path) -> None:
    try:
        done = subprocess.run(command, capture_output=True, timeout=_COMPILE_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise BuildError(f"Compiling {source.name} took over {_COMPILE_SECONDS} s.") from None
    if done.returncode:
        complaint = decode(done.stdout + done.stderr).strip()[:3000]
        raise BuildError(f"{source.name} does not compile:\n{complaint}")


def _input_file(sources: list[Path]) -> str | None:
    texts = (_COMMENT.sub("", decode(path.read_bytes())) for path in sources if path.is_file())
    return next((found[1] for text in texts if (found := _INPUT_FILE.search(text))), None)
