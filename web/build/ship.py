"""Prints, as JSON, what the page's build needs of the engine.

That is each file without comments, docstrings and annotations, and the first deals' scenes.
"""

import ast
import io
import json
import sys
import tokenize
import types
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "solitaire"
INDENT = 4


def _cuts(source: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Spans to replace. The rest stays as written: `ast.unparse` may use syntax too new to ship."""
    starts = [0, 0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))

    def span(node: ast.expr | ast.stmt | ast.arg) -> tuple[int, int]:
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return starts[node.lineno] + node.col_offset, end

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.arg(annotation=ast.expr()):
                yield span(node)[0] + len(node.arg), span(node)[1], b""
            case ast.AnnAssign(value=ast.expr() as value, target=target):
                yield span(target)[1], source.rindex(b"=", 0, span(value)[0]), b""
            case ast.If(test=ast.Name(id="TYPE_CHECKING")) | ast.ImportFrom(module="__future__"):
                yield *span(node), b""
        if isinstance(node, ast.FunctionDef) and node.returns:
            start, end = span(node.returns)
            yield source.rindex(b"->", 0, start), source.index(b":", end), b""
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            yield *span(node.body[0]), b"pass" if len(node.body) == 1 else b""


def stripped(source: bytes) -> str:
    for start, end, instead in sorted(_cuts(source), reverse=True):
        source = source[:start] + instead + source[end:]
    lines = source.decode().splitlines()
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column]
    depths = [(len(line) - len(line.lstrip())) // INDENT for line in lines]
    code = (" " * depth + line.strip() for depth, line in zip(depths, lines, strict=True))
    return "\n".join(filter(str.strip, code))


def starters() -> list[object]:
    # The package's own __init__ needs what only an installed copy has.
    package = sys.modules["solitaire"] = types.ModuleType("solitaire")
    package.__path__ = [str(PACKAGE)]
    from solitaire.engine.page.starters import STARTERS
    from solitaire.engine.page.table import Table

    scenes = [Table().deal_starter("", which) for which in range(len(STARTERS))]
    for scene in scenes:
        for move in scene["view"]["moves"]:
            del move["say"]
    return [scene | {"writes": [], "said": ""} for scene in scenes]


if __name__ == "__main__":
    files = {
        path.relative_to(PACKAGE).as_posix(): stripped(path.read_bytes())
        for path in (PACKAGE / "engine").rglob("*.py")
    }
    json.dump({"files": files, "starters": starters()}, sys.stdout)
