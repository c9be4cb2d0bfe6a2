"""What a C or C++ source says: its headers, its `main` and its files."""

from functools import lru_cache

import tree_sitter_cpp
from tree_sitter import Node

from ..marks import CLOSING, opening
from ..trees import Tree, around, field, line_number, replacing, spelling

_OPENERS = ("open", "stream")
_PRINTS = ("printf", "printf_s", "puts", "putchar")


@lru_cache(maxsize=4)
def parsed(text: str) -> Tree:
    """One build asks many questions of the same text."""
    return Tree(text, tree_sitter_cpp.language())


def headers(tree: Tree) -> list[str]:
    """As they are written, with their brackets or quotes."""
    return [spelling(field(each, "path")) for each in tree.all("preproc_include")]


def is_only_cpp(tree: Tree) -> bool:
    has_cpp_header = any("." not in each for each in headers(tree))
    return has_cpp_header or tree.has("using namespace", "std ::")


def paths_named(tree: Tree) -> dict[str, int]:
    return tree.paths_named(_OPENERS)


def void_main(tree: Tree) -> Node | None:
    for function in tree.all("function_definition"):
        name = spelling(field(function, "declarator", "declarator"))
        if name == "main" and spelling(field(function, "type")) == "void":
            return function
    return None


def with_int_main(tree: Tree) -> str:
    """Visual Studio allows `void main`. Elsewhere it is refused, or its exit status is chance."""
    main = void_main(tree)
    if not (name := field(main, "declarator", "declarator")):
        return tree.edited([])
    parameters = spelling(field(main, "declarator", "parameters")).strip("() \t\r\n")
    call = "void_main()" if parameters in ("", "void") else "void_main(count, words)"
    caller = f"int main(int count, char **words) {{ {call}; return 0; }}"
    return f"{tree.edited([replacing(name, 'void_main')])}\n{caller}\n"


def marked(tree: Tree) -> str:
    edits = []
    for node in tree.all("call_expression", "binary_expression"):
        if spelling(field(node, "function")).removeprefix("std::") in _PRINTS:
            mark = 'printf("{}")'
        elif stream := _stream_of(node):
            mark = stream + ' << "{}"'
        else:
            continue
        before = mark.format(opening(line_number(node)))
        edits += around(node, f"({before}, ", f", {mark.format(CLOSING)})")
    return tree.edited(edits)


def _stream_of(node: Node) -> str:
    """`cout`, if this is a whole chain of `<<` that begins with it."""
    if node.parent and node.parent.type == "binary_expression":
        return ""
    while node.type == "binary_expression" and (left := field(node, "left")):
        node = left
    return spelling(node) if spelling(node) in ("cout", "std::cout") else ""
