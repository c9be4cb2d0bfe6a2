"""Java, whatever its class is called and however its `main` is declared."""

import os
import re
import shutil
from pathlib import Path

from ....diagnosis import Ground, Objection
from ....message import say
from ...errors import BuildError, blame_runtime
from ...program import PROBE_FOLDER, Program, Warm
from ..building import STACK_KB, Job, packaged, tool
from ..contract import Error, Language, Likeness
from ..probes import Probed
from . import probing, reading

_OURS = "sharkstep"
_JVM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+IgnoreUnrecognizedVMOptions")
# Left alone, a JVM reserves a quarter of the machine, and lets garbage fill much of that. The heap
# is a little more than a run may take, so that a run is stopped before it collects without end.
_HEAP = ("-Xms128m", "-Xmx1200m", "-Xmn64m", "-XX:CompressedClassSpaceSize=64m")
_JVM_OF_JAVAC = (*_JVM, *_HEAP, "-XX:TieredStopAtLevel=1")
_WARM_SECONDS = 2
_CANNOT_START = (
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "insufficient memory for the Java Runtime Environment",
)
_NAMES_MAIN, _TAKES_STRINGS = b"\x01\x00\x04main", b"([Ljava/lang/String;)V"
_EXCEPTION = re.compile(
    r'^(?:Exception in thread ".*?" |Caused by: |(?=.*\n\s+at |java\.))'
    r"(?:[\w$]+[.$])*(\w+)(?::|\r?$)",
    re.MULTILINE,
)
_NOT_FOUND = re.compile(r"FileNotFoundException: (.+) \(|NoSuchFileException: (.+)$", re.MULTILINE)
_COMPLAINT = re.compile(r"^[\w$]+\.java:(\d+): error", re.MULTILINE)
_FRAME = re.compile(
    r"^\s+at (?!(?:java|javax|jdk|sun|sharkstep)\.|Sharkstep)[\w.$<>]+\([\w$]+\.java:(\d+)\)",
    re.MULTILINE,
)


class Java(Language):
    slug, name, suffixes = "java", "Java", (".java",)
    usual_seconds = 3

    def likeness(self, text: str) -> Likeness:
        hints = "import java .", "System . in", "System . out", "void main ("
        return Likeness.LIKELY if reading.parsed(text).has(*hints) else Likeness.NONE

    def code(self, text: str) -> str:
        return reading.parsed(text).blanked()

    def build(self, job: Job) -> Program:
        javac, tree = tool("javac", also_in=_java_home()), reading.parsed(job.text)
        name, text = reading.as_one_class(tree)
        classes = job.folder / "classes"
        classes.mkdir()
        try:
            _compile(job, javac, job.write(f"{name}.java", text), classes)
        except BuildError as error:
            if self.read_error(error.output, job.name).could_not_start:
                blame_runtime(self.name, error.output)
            raise
        if not (main := _main_class(classes, name)):
            raise BuildError(say("%(name)s has no class with main(String[]).", name=job.name))
        # The run's own folder is on the class path, for a program whose input is a resource.
        class_path = os.pathsep.join([str(classes), os.curdir])
        java = [_runtime_of(javac), f"-Xss{STACK_KB}k", *_JVM, *_HEAP, "-cp", class_path]
        java.append("-DONLINE_JUDGE=1")
        launcher = [f"{_OURS}.Launcher"] if reading.needs_launcher(tree) else []
        # A JVM leaves the trace out of an exception that it has often thrown.
        worker = [*java, "-XX:-OmitStackTraceInFastThrow", f"{_OURS}.Worker", str(classes), main]
        warm = (
            Warm(worker, _WARM_SECONDS)
            if reading.can_run_warm(reading.parsed(job.original))
            else None
        )
        program = Program([*java, *launcher, main], job.folder, warm=warm)
        return program.reading([*reading.resources(tree, main), *reading.paths_named(tree)])

    def paths_named(self, text: str) -> dict[str, int]:
        return reading.paths_named(reading.parsed(text))

    def marked(self, text: str) -> str:
        return reading.marked(reading.parsed(text))

    def probe(self, text: str) -> Probed:
        return probing.probed(reading.parsed(text), PROBE_FOLDER)

    def objections(self, text: str, home: Path | None) -> list[Objection]:
        return [Objection(Ground.MAIN)] if reading.needs_launcher(reading.parsed(text)) else []

    def read_error(self, errors: str, name: str) -> Error:
        # The last of a chain of causes is the one that began it.
        line = _COMPLAINT.search(errors) or _FRAME.search(errors.rpartition("Caused by: ")[2])
        exceptions, missed = _EXCEPTION.findall(errors), _NOT_FOUND.search(errors)
        return Error(
            int(line[1]) if line else None,
            exceptions[-1] if exceptions else "",
            missed[1] or missed[2] if missed else "",
            is_out_of_memory=exceptions[-1:] == ["OutOfMemoryError"],
            could_not_start=any(each in errors for each in _CANNOT_START),
        )


def _compile(job: Job, javac: str, file: str, classes: Path) -> None:
    """Our own classes are compiled with the person's, by whichever JDK they have."""
    ours = ["Launcher.java", "Worker.java", *(["Javac.java"] if job.compilers else [])]
    files = [file, *(job.write(f"{_OURS}/{each}", packaged("java", each)) for each in ours)]
    # Otherwise the first `+` on strings costs each run 30 ms.
    options = ["-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", str(classes)]
    in_full = [*options, "-cp", str(job.folder), *(str(job.folder / each) for each in files)]
    if job.compilers and job.compilers.compiles(javac, in_full):
        return
    job.compile(javac, *(f"-J{each}" for each in _JVM_OF_JAVAC), *options, *files)

    def warm_javac(folder: Path) -> list[str]:
        java = [_runtime_of(javac), *_JVM_OF_JAVAC, "-cp", str(folder)]
        return [*java, f"{_OURS}.Worker", str(folder), f"{_OURS}.Javac"]

    if job.compilers:
        job.compilers.keep(javac, classes / _OURS, warm_javac)


def _java_home() -> str | None:
    folder = os.environ.get("JAVA_HOME")
    return str(Path(folder, "bin")) if folder else None


def _runtime_of(javac: str) -> str:
    """The first `java` on PATH is often an older one, which cannot load what `javac` writes."""
    folders = [Path(javac).resolve().parent, Path(javac).parent]
    return shutil.which("java", path=os.pathsep.join(map(str, folders))) or tool("java")


def _main_class(classes: Path, likeliest: str) -> str | None:
    compiled = {path: path.read_bytes() for path in sorted(classes.rglob("*.class"))}
    mains = [
        path for path in compiled if _NAMES_MAIN in compiled[path] and path.parent.name != _OURS
    ]
    mains.sort(key=lambda path: (_TAKES_STRINGS not in compiled[path], path.stem != likeliest))
    return ".".join(mains[0].relative_to(classes).with_suffix("").parts) if mains else None


JAVA = Java()
