"""`python -m scripts.words [LANGUAGE...]` checks translations against the English.

With `--accept`, it notes that they now follow the English as it stands.
docs/translating.md has the rest.
"""

import argparse
import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from fluent.syntax import FluentSerializer, ast, parse
from fluent.syntax.visitor import Visitor

WORDS = Path(__file__).parents[1] / "src/solitaire/words"
ENGLISH = "en"
# For each message and guide, a digest of the English that it was translated from.
SOURCES = "sources.txt"
UNTRANSLATED = "terminal.ftl"
FORMS_OF = {
    "CARD": ("card", "card-unseen"),
    "RANK": ("rank",),
    "SUIT": ("suit",),
    "SEAT": ("seat",),
}
FUNCTIONS = {*FORMS_OF, "FORM", "CAP", "OR", "JOIN", "SENTENCES", "UNSTOPPED", "NUMBER"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# What a guide's translation leaves alone: its front matter, addresses, ids and keys.
FIXED_IN_GUIDES = re.compile(r"\A---\n.*?\n---|]\(.*?\)|\{#\w+}|`.*?`|^#+ |^- |^\|", re.S | re.M)

Messages = dict[str, ast.Message]


def languages() -> list[str]:
    return sorted(
        path.parent.name for path in WORDS.glob("*/common.ftl") if path.parent.name != ENGLISH
    )


class Uses(Visitor):
    """What one pattern shows, chooses by and calls."""

    def __init__(self, pattern: ast.Pattern) -> None:
        self.shown: set[str] = set()
        self.keys: dict[str, set[str]] = {}
        self.calls: list[ast.FunctionReference] = []
        self.others: list[ast.BaseNode] = []
        self.visit(pattern)

    def visit(self, node: object) -> None:
        if isinstance(node, ast.VariableReference):
            self.shown.add(node.id.name)
        elif isinstance(node, ast.SelectExpression):
            shown = set(self.shown)
            self.visit(node.selector)
            self.shown = shown
            if isinstance(node.selector, ast.VariableReference):
                keys = {getattr(each.key, "name", None) or each.key.value for each in node.variants}  # type: ignore[union-attr]
                self.keys.setdefault(node.selector.id.name, set()).update(keys)
            self.visit([variant.value for variant in node.variants])
        else:
            if isinstance(node, ast.FunctionReference):
                self.calls.append(node)
            if isinstance(node, ast.MessageReference | ast.TermReference):
                self.others.append(node)
            super().visit(node)


def read(language: str) -> tuple[Messages, list[str]]:
    messages: Messages = {}
    faults = []
    for path in sorted((WORDS / language).rglob("*.ftl")):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Junk | ast.Term):
                faults.append(
                    f"{path.name} can't be read at: {getattr(entry, 'content', 'a term')[:60]!r}"
                )
            elif isinstance(entry, ast.Message) and path.name != UNTRANSLATED:
                faults += [f"{entry.id.name} is defined twice"] * (entry.id.name in messages)
                messages[entry.id.name] = entry
    return messages, faults


def patterns_of(message: ast.Message) -> dict[str, ast.Pattern]:
    attributes = {f"{message.id.name}.{each.id.name}": each.value for each in message.attributes}
    return ({message.id.name: message.value} if message.value else {}) | attributes


def guides_of(language: str) -> dict[str, str]:
    paths = sorted((WORDS / language).glob("guides/*.md"))
    return {f"guides/{path.name}": path.read_text(encoding="utf-8") for path in paths}


def digests() -> dict[str, str]:
    """Comments and the way that lines are wrapped don't count."""
    texts = guides_of(ENGLISH)
    for name, message in read(ENGLISH)[0].items():
        message.comment = None
        texts[name] = FluentSerializer().serialize_entry(message)
    return {
        name: hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:6]
        for name, text in sorted(texts.items())
    }


def _pattern_faults(
    ours: Uses, english: Uses, messages: Messages, plurals: set[str]
) -> Iterator[str]:
    known = english.shown | set(english.keys)
    # A number that English words, as in "one pass", may be shown, and any value may be chosen by.
    for name in sorted((ours.shown | set(ours.keys)) - known):
        yield f"uses ${name}, which it isn't given"
    for name in sorted(english.shown - ours.shown - (set(ours.keys) - set(english.keys))):
        yield f"leaves out ${name}"
    for name, keys in english.keys.items():
        # Plurals and the persons of a verb are each language's own. Other variants have a meaning.
        wanted = set() if name == "seat" else keys - PLURALS - {"1"}
        if lacking := wanted - ours.keys.get(name, set()):
            yield f"lacks the variants of ${name} for {', '.join(sorted(lacking))}"
    for name, keys in ours.keys.items():
        if "one" in keys and (lacking := plurals - keys):
            yield f"lacks the plural forms of ${name} for {', '.join(sorted(lacking))}"
    if ours.others:
        yield "refers to another message, which the page can't do"
    for call in ours.calls:
        if call.id.name not in FUNCTIONS:
            yield f"calls {call.id.name}, which is no function"
        for form in [each.value.value for each in call.arguments.named if each.name.name == "form"]:
            for holder in FORMS_OF.get(call.id.name, ()):
                if holder in messages and f"{holder}.{form}" not in patterns_of(messages[holder]):
                    yield f"asks for {holder}.{form}, which is missing"


def faults_in(language: str) -> list[str]:
    """All but staleness."""
    (english, _), (messages, faults) = read(ENGLISH), read(language)
    # The forms that whole numbers take, up to the largest count that a player meets.
    plurals = {Locale.parse(language).plural_form(count) for count in range(200)}
    faults += [f"{name} is missing" for name in english if name not in messages]
    faults += [f"{name} is not in the English" for name in messages if name not in english]
    for name in english.keys() & messages.keys():
        theirs, ours = patterns_of(english[name]), patterns_of(messages[name])
        is_piece = any(name in holders for holders in FORMS_OF.values())
        faults += [f"{each} is missing" for each in theirs if each not in ours and not is_piece]
        for each, pattern in ours.items():
            # An attribute that English lacks is another form of the message, with the same values.
            model = Uses(theirs.get(each, theirs[name]))
            if is_piece or each not in theirs:
                model.keys = {key: set() for key in model.shown | set(model.keys)}
                model.shown = set()
            faults += [
                f"{each} {fault}"
                for fault in _pattern_faults(Uses(pattern), model, messages, plurals)
            ]
    guides = guides_of(language)
    for name, text in guides_of(ENGLISH).items():
        if name not in guides:
            faults.append(f"{name} is missing")
        elif FIXED_IN_GUIDES.findall(guides[name]) != FIXED_IN_GUIDES.findall(text):
            faults.append(f"{name} differs in its headings, lists, addresses, keys or front matter")
    return sorted(faults)


def stale_in(language: str) -> list[str]:
    path = WORDS / language / SOURCES
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    noted = dict(line.split() for line in lines)
    return [name for name, digest in digests().items() if noted.get(name) != digest]


def accept(language: str) -> None:
    lines = [f"{name} {digest}\n" for name, digest in digests().items()]
    (WORDS / language / SOURCES).write_text("".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.words", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", default=languages())
    parser.add_argument("--accept", action="store_true", help="note that they are up to date")
    options = parser.parse_args()
    failed = False
    for language in options.languages:
        if not (WORDS / language).is_dir():
            parser.error(f"{WORDS} has no folder {language}")
        faults = faults_in(language)
        if options.accept and not faults:
            accept(language)
        faults = faults or [f"{name} has changed in English" for name in stale_in(language)]
        for fault in faults:
            print(f"{language}: {fault}")
        failed = failed or bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
