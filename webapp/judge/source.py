"""A solution's text and its language."""

import re
import tokenize
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from io import BytesIO
from pathlib import Path

from ..message import say
from ..paste import decode
from .running import BuildError

SOURCE_BYTES = 2**20


class Language(Enum):
    PYTHON = ".py"
    JAVA = ".java"
    CPP = ".cpp"
    C = ".c"


SUFFIXES = {each.value: each for each in Language} | dict.fromkeys((".cc", ".cxx"), Language.CPP)

_DOUBLE, _SINGLE = r'"(?:[^"\\\n]|\\.)*+', r"'(?:[^'\\\n]|\\.)*+"
# An unclosed string is passed over whole, or each quote in it would start a new search.
_STRING = rf"""(?P<string>{_DOUBLE}"|{_SINGLE}')|(?P<unclosed>{_DOUBLE}|{_SINGLE})"""
_C_TOKEN = re.compile(rf"/\*.*?(?:\*/|\Z)|//[^\n]*|{_STRING}", re.DOTALL)
_PYTHON_TOKEN = re.compile(rf"#[^\n]*|{_STRING}")
_DATA_FILE = re.compile(r"\.(?:txt|in|inp|out|dat)$", re.IGNORECASE)
_OPENING = re.compile(r"(?:open|File|Stream|Resource|Reader|stream\s+\w+)\s*[({]\s*r?$")


@dataclass(frozen=True)
class Source:
    text: str
    language: Language
    path: Path | None = None
    """Where it is kept, if it is: its own modules and headers are looked for beside it."""

    @classmethod
    def read(cls, path: Path) -> "Source":
        if not (language := SUFFIXES.get(path.suffix.lower())):
            reason = say("%(name)s is not a source file (%(kinds)s).", name=path, kinds=[*SUFFIXES])
            raise BuildError(reason)
        try:
            with path.open("rb") as file:
                data = file.read(SOURCE_BYTES + 1)
        except OSError as error:
            reason = say("Cannot read %(name)s: %(why)s.", name=path, why=error.strerror)
            raise BuildError(reason) from None
        if len(data) > SOURCE_BYTES:
            raise BuildError(say("%(name)s is too large: the limit is 1 MB.", name=path))
        if language == Language.PYTHON:
            # Python would refuse the rest, but editors do save CP949 without declaring it.
            with suppress(SyntaxError, UnicodeError, LookupError):
                if 0 not in data:
                    return cls(data.decode(declared_encoding(data)), language, path)
        return cls(decode(data), language, path)

    @property
    def name(self) -> str:
        return self.path.name if self.path else f"solution{self.language.value}"

    @property
    def code(self) -> str:
        """The text with its comments and strings blanked, and everything else where it was."""
        return self._tokens.sub(lambda found: found["unclosed"] or " " * len(found[0]), self.text)

    @property
    def paths_named(self) -> list[str]:
        """The strings that it opens, or that look like the name of a data file."""
        paths = []
        for found in self._tokens.finditer(self.text):
            before = self.text[max(found.start() - 40, 0) : found.start()]
            string = (found["string"] or "")[1:-1].replace("\\\\", "\\")
            if string and (_DATA_FILE.search(string) or _OPENING.search(before)):
                paths.append(string)
        return paths

    @property
    def _tokens(self) -> re.Pattern[str]:
        return _PYTHON_TOKEN if self.language == Language.PYTHON else _C_TOKEN


def declared_encoding(python: bytes) -> str:
    return tokenize.detect_encoding(BytesIO(python).readline)[0]
