"""Our temporary folders. A run's has its input at every path that the program opens."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os.path import normpath
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from .guardian import guarded
from .program import START, Program
from .quotas import MAX_OUTPUT


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """It goes with the block, or with Sharkstep if that is killed first."""
    scratch = TemporaryDirectory(prefix="sharkstep-", ignore_cleanup_errors=True)
    with guarded(scratch.name), scratch:
        yield Path(scratch.name)


class RunFolder:
    def __init__(self, parent: Path) -> None:
        self.root = Path(mkdtemp(dir=parent)).resolve()
        self.here = self.root / START
        self.here.mkdir(parents=True)

    def fill(self, program: Program, text: str) -> None:
        files = {**dict.fromkeys(program.inputs, text.encode()), **program.files}
        for name in sorted(files, key=len, reverse=True):
            try:
                path = Path(normpath(self.here / name))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files[name])
            except (OSError, ValueError) as error:
                # What looked like a path may be no name for a file, or a longer one's folder.
                if getattr(error, "errno", None) == errno.ENOSPC:
                    raise

    def empty(self) -> None:
        """For a warm worker, which cannot move to another."""
        kept = [self.here, *self.here.parents[: len(START.parts)]]
        for path in [each for folder in kept for each in folder.iterdir() if each not in kept]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()

    def remove(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)

    def record(self) -> bytes:
        return _read(self.root / "record")

    def written(self, program: Program, given: str) -> bytes:
        """What a silent program put in a file of its own, such as output.txt."""
        files = (_read(self.here / path).removeprefix(given.encode()) for path in program.inputs)
        return next(filter(None, files), b"")

    def from_inside(self, errors: str) -> str:
        """Paths as the program would have spelt them, without our temporary folder."""
        for ups, folder in enumerate([self.here, *self.here.parents[: len(START.parts)]]):
            prefix = str(folder / "_")[:-1]
            for spelt in (prefix, prefix.replace("\\", "\\\\")):
                errors = errors.replace(spelt, "../" * ups)
        return errors


def _read(path: Path) -> bytes:
    with suppress(OSError, ValueError), path.open("rb") as file:
        return file.read(MAX_OUTPUT)
    return b""
