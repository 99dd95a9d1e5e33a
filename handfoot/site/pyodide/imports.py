"""Finding what a module imports.

This reads lines, not a syntax tree, because the build's Python may be too old to parse the browser's standard
library. It may find too much, such as an example in a docstring, which costs only bytes.
"""

import re
from collections.abc import Iterator

_IMPORT = re.compile(r"(?:from +(?P<origin>[\w.]+) +)?import\b *(?P<names>\([^)]*\)|(?:\\\n|[^\n;])*)")
_NOT_RUN_ON_IMPORT = re.compile(r"(async )?def |if (typing\.)?TYPE_CHECKING|if False:|if __name__ ==")
_CODE_LINE = re.compile(r"^( *)[^\s#]", re.MULTILINE)


def imports_of(path: str, source: bytes, *, lazy: bool) -> set[str]:
    """Return absolute names, with their parents. `from a import b` gives `a.b` too, in case `b` is a module.

    `path` is the module's place in its zip. `lazy` includes the imports inside functions.
    """
    text = re.sub(r"#.*", "", source.decode(errors="replace").replace("\r\n", "\n"))
    found: set[str] = set()
    for statement in _statements(text, lazy):
        origin = _absolute(statement["origin"] or "", path)
        names = re.findall(r"([\w.]+)(?:\s+as\s+\w+)?", statement["names"])
        for parts in (origin, *([*origin, *name.split(".")] for name in names)):
            found.update(".".join(parts[: n + 1]) for n in range(len(parts)))
    return found


def _statements(text: str, lazy: bool) -> Iterator[re.Match[str]]:
    skipped_depth = None
    for line in _CODE_LINE.finditer(text):
        depth, start = len(line[1]), line.end(1)
        # A closing bracket at the depth of its `def` ends the parameters, not the function.
        if skipped_depth is not None and (depth > skipped_depth or text[start] == ")"):
            continue
        skipped_depth = depth if not lazy and _NOT_RUN_ON_IMPORT.match(text, start) else None
        if statement := _IMPORT.match(text, start):
            yield statement


def _absolute(origin: str, path: str) -> list[str]:
    name = origin.lstrip(".")
    dots = len(origin) - len(name)
    return (path.split("/")[:-dots] if dots else []) + (name.split(".") if name else [])
