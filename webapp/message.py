"""Findings that both the terminal and the pages state, kept unworded until someone asks."""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations

_ENGLISH = NullTranslations()


@dataclass(frozen=True)
class Message:
    """A catalogue key and the facts that fill it. The key is also the English wording."""

    key: str
    facts: Mapping[str, object]
    plural: tuple[str, int] | None = None

    def worded(self, language: NullTranslations = _ENGLISH) -> str:
        if self.plural:
            pattern = language.ngettext(self.key, *self.plural)
        else:
            pattern = language.gettext(self.key)
        return pattern % {name: _worded(fact, language) for name, fact in self.facts.items()}

    @property
    def indented(self) -> "Message":
        """For a terminal."""
        return Message("  %(line)s", {"line": self})

    def __str__(self) -> str:
        return self.worded()


def say(key: str, /, **facts: object) -> Message:
    return Message(key, facts)


def say_count(one: str, many: str, count: int, /, **facts: object) -> Message:
    return Message(one, {"count": count, **facts}, (many, count))


def _worded(fact: object, language: NullTranslations) -> str:
    if isinstance(fact, Message):
        return fact.worded(language)
    if isinstance(fact, list):
        return ", ".join(_worded(part, language) for part in fact)
    return f"{fact:.10g}" if isinstance(fact, float) else str(fact)
