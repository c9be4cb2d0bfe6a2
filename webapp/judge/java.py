"""What it takes to run a Java source whatever its names, and however its `main` is declared."""

import os
import re
import shutil
from pathlib import Path

from .source import Source

_PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|record|enum)\s+([\w$]+)")
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_CLASSIC_MAIN = re.compile(r"\b(?:public\s+static|static\s+public)\s+void\s+main\s*\(\s*[^\s)]")
_PREAMBLE = re.compile(r"\b(?:package|import)\s[^;]*;?")
_USUAL_PACKAGES = ("io", "math", "nio.file", "util", "util.function", "util.stream")
_NAMES_MAIN, _TAKES_STRINGS = b"\x01\x00\x04main", b"([Ljava/lang/String;)V"

LAUNCHER = "SharkstepLauncher"
LAUNCHER_SOURCE = """
import java.lang.reflect.*;

public class SharkstepLauncher {
    public static void main(String[] names) throws Throwable {
        Class<?> type = Class.forName(names[0]);
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, arguments);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }
}
"""
"""Starts a `void main()` as Java 25 does, on any JDK."""


def home() -> str | None:
    folder = os.environ.get("JAVA_HOME")
    return str(Path(folder, "bin")) if folder else None


def runtime_of(javac: str) -> str | None:
    """The first `java` on PATH is often an older one, which cannot load what `javac` writes."""
    folders = [Path(javac).resolve().parent, Path(javac).parent]
    return shutil.which("java", path=os.pathsep.join(map(str, folders)))


def as_one_class(source: Source) -> tuple[str, str]:
    """The name that javac insists on for the file, and a text in which `main` has a class."""
    code, text = source.code, source.text
    if _outermost(_MAIN, code):
        start = max((found.end() for found in _PREAMBLE.finditer(code)), default=0)
        imports = "".join(f"import java.{package}.*; " for package in _USUAL_PACKAGES)
        return "Main", f"{text[:start]}{imports}class Main {{ {text[start:]}\n}}\n"
    public = _outermost(_PUBLIC_TYPE, code)
    return (public[1] if public else "Main"), text


def needs_launcher(source: Source) -> bool:
    return not _CLASSIC_MAIN.search(source.code)


def main_class(classes: Path, likeliest: str) -> str | None:
    compiled = {path: path.read_bytes() for path in sorted(classes.rglob("*.class"))}
    mains = [path for path in compiled if _NAMES_MAIN in compiled[path] and path.stem != LAUNCHER]
    mains.sort(key=lambda path: (_TAKES_STRINGS not in compiled[path], path.stem != likeliest))
    return ".".join(mains[0].relative_to(classes).with_suffix("").parts) if mains else None


def resources(source: Source, main: str) -> list[str]:
    """Where on the class path it may look for the files it names: at the top, or in its package."""
    names = source.paths_named if "getResource" in source.code else []
    package = main.split(".")[:-1]
    return [name[1:] if name.startswith("/") else "/".join([*package, name]) for name in names]


def _outermost(pattern: re.Pattern[str], code: str) -> re.Match[str] | None:
    depth = counted = 0
    for found in pattern.finditer(code):
        depth += code.count("{", counted, found.start()) - code.count("}", counted, found.start())
        counted = found.start()
        if not depth:
            return found
    return None
