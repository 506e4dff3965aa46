"""Writes src/engine/types.ts: the engine's commands and shapes, from their Python annotations."""

import ast
from collections.abc import Iterator
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
PAGE = WEB.parent / "src/solitaire/engine/page"
# What each engine is asked for. ship.py gives the table's only its own parts.
TABLE_PARTS = ("table", "study", "replay")
# The table's engine is given each of these, in a pack of its own, when a screen needs it.
ON_DEMAND = ("lessons", "practice", "rule_book", "challenge")
WORKER_PARTS = (
    *("saves", "coach", "advising", "opponents", "stats", "calendar", "today"),
    *("backup", "merge", "learning", "reviews", "progress"),
)
# The worker fetches each of these when it is first asked for.
WORKER_ON_DEMAND = ("puzzles",)

# A message has been put into words by the time that the page sees it.
_PLAIN = {
    **dict.fromkeys(("str", "Message"), "string"),
    **dict.fromkeys(("int", "float"), "number"),
    **dict.fromkeys(("Any", "object"), "unknown"),
    "bool": "boolean",
    "Json": "object",
}


def typescript(node: ast.expr | None) -> str:
    match node:
        case ast.Name(id=name):
            return _PLAIN.get(name, name)
        case ast.Constant(value=value):
            return "null" if value is None else f'"{value!s}"'
        case ast.BinOp(left=left, right=right):
            return f"{typescript(left)} | {typescript(right)}"
        case ast.Subscript(value=ast.Name(id=generic), slice=inner):
            parts = [typescript(each) for each in getattr(inner, "elts", [inner])]
            forms = {"list": "Array<{}>", "dict": "Record<{}>", "tuple": "[{}]"}
            return forms[generic].format(", ".join(parts)) if generic in forms else "|".join(parts)
    raise SystemExit(f"The bridge can't carry {ast.unparse(node) if node else 'a missing type'}")


def shapes() -> Iterator[str]:
    for node in ast.parse(b"".join(map(Path.read_bytes, sorted(PAGE.glob("*.pyi"))))).body:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]):
                yield f"export type {name} = {typescript(node.value)};"
            case ast.ClassDef(name=name, bases=[ast.Name(id=base)]):
                extends = "" if base == "TypedDict" else f" extends {base}"
                yield f"export interface {name}{extends} {{"
                for field in node.body:
                    if isinstance(field, ast.AnnAssign):
                        mark = "?" * ast.unparse(field.annotation).startswith("NotRequired")
                        key = ast.unparse(field.target) + mark
                        yield f"  {key}: {typescript(field.annotation)};"
                yield "}"


def commands(title: str, parts: tuple[str, ...]) -> Iterator[str]:
    yield f"export interface {title} {{"
    for part in parts:
        body = ast.parse((PAGE / f"{part}.py").read_bytes()).body
        if part == "table":
            body = next(node.body for node in body if isinstance(node, ast.ClassDef))
        for node in body:
            if not isinstance(node, ast.FunctionDef) or node.name[0] == "_" or node.decorator_list:
                continue
            arguments = [each for each in node.args.args if each.arg != "self"]
            if any("Callable" in ast.unparse(each) for each in arguments):
                continue  # Only JSON crosses.
            needed = len(arguments) - len(node.args.defaults)
            listed = ", ".join(
                f"{each.arg}{'?' * (place >= needed)}: {typescript(each.annotation)}"
                for place, each in enumerate(arguments)
            )
            yield f'  "{part}.{node.name}"({listed}): {typescript(node.returns)};'
    yield "}"


if __name__ == "__main__":
    lines = [
        "// Written by build/bridge.py from src/solitaire/engine/page. Don't edit it.",
        *shapes(),
        *commands("Questions", (*TABLE_PARTS, *ON_DEMAND)),
        *commands("SlowQuestions", (*WORKER_PARTS, *WORKER_ON_DEMAND)),
    ]
    (WEB / "src/engine/types.ts").write_text("\n".join(lines) + "\n", encoding="utf-8")
