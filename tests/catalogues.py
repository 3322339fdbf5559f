"""Reads the catalogues, and finds the text that is written outside them."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

ROOT = Path(__file__).parents[1]
ENGINE, CLIENT = ROOT / "src" / "entrepot", ROOT / "web" / "src"

PROSE = re.compile(r"[A-Za-z]{2}[,.:]? +[A-Za-z§]|§ [a-z]{2}|^[A-Z][a-z]+[.…:]?$")
FOR_PROGRAMMERS = re.compile(
    r"\w*[Ee]rror|Fault|Scope|entries_of|Names|Matches|ParamSpec|TypeVar|NewType|Literal|__all__|exception|compile"
)
"""Calls and names whose strings no player reads. A fault is for whoever writes a mod."""
SQL = re.compile(r"\b(SELECT|PRAGMA|CREATE|INSERT|REPLACE|DELETE|ORDER|WHERE|BEGIN|KEY)\b(?!`)")
KEPT = "# not shown"
"""Marks ids, English that is translated when it is shown, and what only programmers read."""


class _Placeholders(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def lines(folder, language):
    """Each key's placeholders, once for each time that it is defined."""
    found = defaultdict(list)
    for file in sorted(folder.rglob(f"{language}.ftl")):
        for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")).body:
            assert not isinstance(entry, fluent.Junk), f"{file}: {entry.content}"
            if isinstance(entry, fluent.Message):
                found[entry.id.name].append(_Placeholders(entry).names)
    return dict(found)


def loose_texts(source):
    """Strings that read as English, with their lines."""
    marked = {at for at, line in enumerate(source.splitlines(), 1) if KEPT in line}

    def within(node):
        if _is_for_programmers(node) or getattr(node, "lineno", 0) in marked:
            return
        if isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            said = "".join(str(p.value) if isinstance(p, ast.Constant) else "§" for p in parts)
            if PROSE.search(said) and not SQL.search(said):
                yield node.lineno, said
            inner = [part.value for part in parts if isinstance(part, ast.FormattedValue)]
        else:
            types = (getattr(node, "returns", None), getattr(node, "annotation", None))
            inner = [each for each in ast.iter_child_nodes(node) if each not in types]
        for child in inner:
            yield from within(child)

    return list(within(ast.parse(source)))


def _is_for_programmers(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.arg():
            return True
        case ast.FunctionDef(name=name) if "faults" in name:
            return True
        case ast.Call(func=named) | ast.Assign(targets=[named]) | ast.Subscript(value=named):
            return bool(FOR_PROGRAMMERS.fullmatch(ast.unparse(named).rpartition(".")[2]))
    return False
