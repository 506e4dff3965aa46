"""Prints, as JSON, what the page's build needs of the engine.

That is its packs, the first deals' scenes and the picker's shelf. A pack is what is fetched at
once: some files, each after those that it imports, with no comments, docstrings or annotations,
and the ids of the messages that they say.
"""

import ast
import io
import json
import re
import sys
import tokenize
import types
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bridge import ON_DEMAND, TABLE_PARTS, WORKER_ON_DEMAND
from names import with_short_names

PACKAGE = Path(__file__).resolve().parents[2] / "src" / "solitaire"
ENGINE = PACKAGE / "engine"
# A file that so many packs need is fetched beside them, and so is stored offline only once.
COMMON_FROM = 10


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
            case ast.FunctionDef(name="text"):  # A table for a terminal, which no page shows.
                yield *span(node), b""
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
    cuts = sorted(_cuts(source), reverse=True)
    for start, end, instead in cuts:
        if any(other[0] < start and end <= other[1] for other in cuts):
            continue
        source = source[:start] + instead + source[end:]
    return "".join(_without_spaces(source.decode()))


def _without_spaces(source: str) -> Iterator[str]:
    """Each statement on one line, with no space that Python can do without."""
    lines, depth, last, end, in_text = source.split("\n"), 0, "\n", 0, 0
    for kind, text, _, (row, column), _ in tokenize.generate_tokens(io.StringIO(source).readline):
        name = tokenize.tok_name[kind]
        depth += (name == "INDENT") - (name == "DEDENT")
        if in_text:  # From Python 3.12, an f-string comes in parts, with its braces undoubled.
            text = lines[row - 1][end:column]
        elif name in ("INDENT", "DEDENT", "NL", "COMMENT") or not text:
            continue
        elif last == "\n":
            yield " " * depth
        elif re.fullmatch(r"\w\w|[\"']{2}", last + text[0]):
            yield " "
        yield text
        in_text += (name == "FSTRING_START") - (name == "FSTRING_END")
        last, end = text[-1:], column


def imported_by(path: Path, code: str) -> Iterator[Path]:
    """The engine's files that its code imports, and the packages that hold it."""
    yield from (folder / "__init__.py" for folder in path.parents if folder.is_relative_to(ENGINE))
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for place in [module, *(module / alias.name for alias in node.names)]:
                yield from filter(Path.is_file, [place.with_suffix(".py"), place / "__init__.py"])


def packs() -> dict[str, object]:
    """Each holds what its roots import, less what the packs that come before it hold."""
    from solitaire.engine.games import DEFAULT, NAMES

    code = {path: stripped(path.read_bytes()) for path in ENGINE.rglob("*.py")}
    imports = {path: set(imported_by(path, code[path])) for path in code}

    def needed(*roots: Path) -> set[Path]:
        found = {root for root in roots if root in code}
        while more := set().union(*(imports[path] for path in found)) - found:
            found |= more
        return found

    roots = {name: ENGINE / "games" / name.replace("-", "_") for name in NAMES}

    def module(path: Path) -> set[Path]:
        return needed(path.with_suffix(".py"), path / "__init__.py")

    parts = [ENGINE / "page" / f"{part}.py" for part in ("bridge", *TABLE_PARTS)]
    table = needed(*parts) | module(roots[DEFAULT])
    later = (*ON_DEMAND, *WORKER_ON_DEMAND)
    thinkers = [path for path in (ENGINE / "page").glob("*.py") if path.stem not in later]
    files = {"table": table, "thinking": needed(*thinkers) - table}
    for part in ON_DEMAND:
        files[part.replace("_", "-")] = module(ENGINE / "page" / part) - table
    for part in WORKER_ON_DEMAND:
        files[part] = module(ENGINE / "page" / part) - table - files["thinking"]
    files["lessons"] |= module(ENGINE / "lessons" / "tasks") - table
    for name, root in roots.items():
        files[name] = module(root) - table
        files[f"{name}-coach"] = module(root / "coach") - table - files["thinking"] - files[name]
        course = module(ENGINE / "lessons" / root.name)
        files[f"{name}-lessons"] = course - table - files["lessons"]
    files["general-coach"] = module(ENGINE / "patience" / "general") - table - files["thinking"]
    uses = Counter(path for paths in files.values() for path in paths)
    common = {path for path in uses if uses[path] >= COMMON_FROM}
    sharing = {name for name, paths in files.items() if paths & common}
    files = {name: paths - common for name, paths in files.items()} | {"common": common}
    files["dailies"] = {ENGINE / "coach" / "dailies.py"}
    stand_ins = list((PACKAGE.parents[1] / "web" / "python").glob("*.py"))
    code |= {path: stripped(path.read_bytes()) for path in stand_ins}
    files["table"].update(stand_ins)
    short = with_short_names(code)

    def place_of(path: Path) -> str:
        return path.name if path in stand_ins else path.relative_to(PACKAGE.parent).as_posix()

    def leaves_first(path: Path) -> tuple[int, Path]:
        return (0 if path in stand_ins else len(needed(path))), path

    return {
        name: {
            "sources": {place_of(path): short[path] for path in sorted(paths, key=leaves_first)},
            "ids": re.findall(r'\bsay\(\s*"([\w-]+)"', "".join(code[path] for path in paths)),
            "sharing": name in sharing,
        }
        for name, paths in files.items()
        if paths
    }


def starters() -> list[object]:
    from solitaire.engine.page.starters import STARTERS
    from solitaire.engine.page.table import Table

    scenes = [Table().deal_starter("", which) for which in range(len(STARTERS))]
    return [scene | {"writes": [], "said": ""} for scene in scenes]


if __name__ == "__main__":
    # The package's own __init__ needs what only an installed copy has.
    package = sys.modules["solitaire"] = types.ModuleType("solitaire")
    package.__path__ = [str(PACKAGE)]
    from solitaire.shelf import shelf

    json.dump({"packs": packs(), "starters": starters(), "shelf": shelf()}, sys.stdout)
