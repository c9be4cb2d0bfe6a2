"""Reading Java and C through tree-sitter, which also makes sense of a text with errors."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tree_sitter import Language, Node, Parser

from .building import DATA_SUFFIXES

_NOT_CODE = ("comment", "string_literal", "char_literal", "character_literal")


class Tree:
    """A parsed source."""

    def __init__(self, source: str, grammar: object) -> None:
        self._data = source.encode(errors="replace")
        self.root = Parser(Language(grammar)).parse(self._data).root_node
        self._nodes = list(walk(self.root))

    def all(self, *types: str) -> Iterator[Node]:
        """The nodes of these types, in the order in which they are written."""
        return (node for node in self._nodes if node.type in types)

    def words(self) -> list[str]:
        """Its tokens, but for comments and strings."""
        return [spelling(node) for node in self._nodes if _is_word(node)]

    def has(self, *phrases: str) -> bool:
        """Whether one of these runs of tokens, written with spaces between them, is in it."""
        words = f" {' '.join(self.words())} "
        return any(f" {phrase} " in words for phrase in phrases)

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> str:
        """The text with other text in place of each range of bytes."""
        spans = [(0, 0, ""), *sorted(edits, key=lambda edit: edit[:2]), (len(self._data), 0, "")]
        pieces = (new + self._data[end:to].decode() for (_, end, new), (to, *_) in pairwise(spans))
        return "".join(pieces)

    def blanked(self) -> str:
        nodes = (node for node in self._nodes if node.type.endswith(_NOT_CODE))
        return self.edited(replacing(node, " " * len(spelling(node))) for node in nodes)

    def paths_named(self, openers: tuple[str, ...]) -> dict[str, int]:
        """The strings that look like a data file's name, or are first to be given to an opener."""
        paths: dict[str, int] = {}
        for node in self.all("string_literal"):
            string = spelling(node)[1:-1].replace("\\\\", "\\")
            is_opened = _receiver(node).endswith(openers)
            if string and (is_opened or string.lower().endswith(DATA_SUFFIXES)):
                paths.setdefault(string, line_number(node))
        return paths


def walk(node: Node, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    """The node and all within it, in order. Comments, strings and `skipping` are not entered."""
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        if not each.type.endswith(_NOT_CODE) and each.type not in skipping:
            waiting += reversed(each.children)


def spelling(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field(node: Node | None, *names: str) -> Node | None:
    """The field of that name, or that field's field, and so on."""
    for name in names:
        node = node and node.child_by_field_name(name)
    return node


def line_number(node: Node) -> int:
    return node.start_point[0] + 1


def around(node: Node, before: str, after: str) -> list[tuple[int, int, str]]:
    return [(node.start_byte, node.start_byte, before), (node.end_byte, node.end_byte, after)]


def replacing(node: Node, text: str) -> tuple[int, int, str]:
    return node.start_byte, node.end_byte, text


def _is_word(node: Node) -> bool:
    return not node.children and not node.type.endswith(_NOT_CODE)


def _receiver(argument: Node) -> str:
    """The function or the type that gets this as its first argument."""
    arguments = argument.parent
    if not arguments or not arguments.parent or argument != arguments.named_child(0):
        return ""
    call = arguments.parent
    if arguments.type not in ("argument_list", "initializer_list"):
        return ""
    if call.type == "init_declarator":
        return spelling(field(call.parent, "type"))
    return spelling(field(call, "function") or field(call, "name") or field(call, "type"))
