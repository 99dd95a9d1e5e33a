"""Write the TypeScript declarations of the bridge's requests and replies, from its operations' signatures."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from handfoot import bridge

TARGET = Path(__file__).parents[1] / "docs/assets/js/python/wire.d.ts"

_HEADING = "// Written by `python -m scripts.bridge_types`. To change a type, change it in the Python."
_PLAIN: dict[object, str] = {bool: "boolean", int: "number", float: "number", NoneType: "null"}


class Translator:
    """Turns annotations into TypeScript, and collects an interface for each TypedDict that it meets."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.interfaces: list[str] = []

    def type_of(self, hint: Any) -> str:
        """Return the type that `hint` has as JSON. Raise TypeError if it has none, or if it is as loose as `Any`."""
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._interface(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin in (list, Sequence) or (origin is tuple and ... in arguments):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin in (dict, Mapping) and arguments[0] is str:
            return f"Record<string, {self.type_of(arguments[1])}>"
        if isinstance(hint, type) and issubclass(hint, str):
            return "string"
        if hint in _PLAIN:
            return _PLAIN[hint]
        raise TypeError(f"{hint} cannot cross the bridge. Use a TypedDict, or a plain type that JSON has.")

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self.classes:
            self.classes[name] = shape
            fields = "".join(
                f"  {key}{'?' if key in shape.__optional_keys__ else ''}: {self.type_of(hint)};\n"
                for key, hint in get_type_hints(shape).items()
            )
            self.interfaces.append(f"export interface {name} {{\n{fields}}}")
        if self.classes[name] is not shape:
            raise TypeError(f"Both {shape.__module__} and {self.classes[name].__module__} have a {name}. Rename one.")
        return name

    def signature(self, operation: Callable[..., object]) -> str:
        hints = get_type_hints(operation)
        # An operation that reads nothing from its request takes an `object`.
        request = "unknown" if hints["request"] is object else self.type_of(hints["request"])
        return f"{{ request: {request}; reply: {self.type_of(hints['return'])} }}"


def declarations() -> str:
    translator = Translator()
    operations = "".join(
        f'  "{name}": {translator.signature(operation)};\n'
        for page in ("", *bridge.MODULES)
        for name, operation in bridge.operations(page).items()
    )
    return "\n\n".join([_HEADING, f"export interface Operations {{\n{operations}}}", *translator.interfaces]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
