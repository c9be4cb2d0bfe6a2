"""What a Java source says: the names that it needs, how its `main` is declared, and its files."""

from functools import lru_cache

import tree_sitter_java
from tree_sitter import Node

from ..marks import CLOSING, opening
from ..trees import Tree, around, field, line_number, spelling

_TYPES = ("class_declaration", "record_declaration", "enum_declaration", "interface_declaration")
_PREAMBLE = ("package_declaration", "import_declaration")
_USUAL_PACKAGES = ("io", "math", "nio.file", "util", "util.function", "util.stream")
_OPENERS = ("File", "Stream", "Resource", "Reader", "Writer")
_STREAMS = ("BufferedWriter", "PrintWriter", "OutputStreamWriter", "PrintStream")
_PRINTS = ("print", "println", "printf", "format", "write", "append")


@lru_cache(maxsize=4)
def parsed(text: str) -> Tree:
    """One build asks many questions of the same text."""
    return Tree(text, tree_sitter_java.language())


def as_one_class(tree: Tree) -> tuple[str, str]:
    """The name that javac insists on for the file, and a text in which `main` has a class."""
    top = tree.root.named_children
    if any(map(_is_main, top)):
        start = max((each.end_byte for each in top if each.type in _PREAMBLE), default=0)
        imports = "".join(f"import java.{package}.*; " for package in _USUAL_PACKAGES)
        return "Main", tree.edited([(start, start, f"{imports}class Main {{ ")]) + "\n}\n"
    public = (each for each in top if each.type in _TYPES and "public" in _modifiers(each))
    return spelling(field(next(public, None), "name")) or "Main", tree.edited([])


def needs_launcher(tree: Tree) -> bool:
    """It has no `public static void main(String[])`."""
    return not any(
        {"public", "static"} <= _modifiers(main)
        and spelling(field(main, "parameters")).strip("( )")
        for main in filter(_is_main, tree.all("method_declaration"))
    )


def can_run_warm(tree: Tree) -> bool:
    """These reach the worker's own streams, or outlive a run."""
    return not tree.has("FileDescriptor", "addShutdownHook", "halt", "setDaemon", "setProperty")


def paths_named(tree: Tree) -> dict[str, int]:
    return tree.paths_named(_OPENERS)


def resources(tree: Tree, main: str) -> list[str]:
    """Where on the class path it may look for the files it names: at the top, or in its package."""
    names = paths_named(tree) if tree.has("getResource", "getResourceAsStream") else {}
    package = main.split(".")[:-1]
    return [name[1:] if name.startswith("/") else "/".join([*package, name]) for name in names]


def marked(tree: Tree) -> str:
    streams = {"System.out"} | {
        spelling(field(each, "name"))
        for each in tree.all("variable_declarator", "formal_parameter", "resource")
        if spelling(field(each, "type") or field(each.parent, "type")).endswith(_STREAMS)
    }
    if tree.has("import static java . lang . System"):
        streams.add("out")
    edits = []
    for statement in tree.all("expression_statement"):
        call = statement.named_children[0]
        while (inner := field(call, "object")) and inner.type == "method_invocation":
            call = inner
        stream = spelling(field(call, "object"))
        if stream in streams and spelling(field(call, "name")) in _PRINTS:
            before = f'{{{stream}.append("{opening(line_number(statement))}");'
            edits += around(statement, before, f'{stream}.append("{CLOSING}");}}')
    return tree.edited(edits)


def _is_main(node: Node) -> bool:
    return node.type == "method_declaration" and spelling(field(node, "name")) == "main"


def _modifiers(node: Node) -> set[str]:
    return {
        word.type for each in node.children if each.type == "modifiers" for word in each.children
    }
