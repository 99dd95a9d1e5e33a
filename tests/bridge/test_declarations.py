"""The TypeScript that is written from the operations' signatures."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from handfoot.views.html import Html
from scripts.bridge_types import Translator


class Seat(TypedDict):
    name: Html
    partner: NotRequired[int | None]


@pytest.mark.parametrize(
    ("hint", "expected"),
    [
        (Literal["a", 1] | None, '"a" | 1 | null'),
        (list[str | bool], "Array<string | boolean>"),
        (tuple[int, ...], "Array<number>"),
        (tuple[str, int], "[string, number]"),
        (Mapping[str, list[Seat]], "Record<string, Array<Seat>>"),
    ],
)
def test_a_type_is_declared_as_its_json(hint, expected):
    assert Translator().type_of(hint) == expected


def test_a_typed_dict_is_declared_once_with_its_optional_fields():
    translator = Translator()
    translator.type_of(tuple[Seat, Seat])
    assert translator.interfaces == ["export interface Seat {\n  name: string;\n  partner?: number | null;\n}"]


@pytest.mark.parametrize("hint", [Any, object, dict, dict[str, Any], dict[int, str], set[str], bytes])
def test_what_is_loose_or_not_json_is_refused(hint):
    with pytest.raises(TypeError, match="cannot cross the bridge"):
        Translator().type_of(hint)


def test_two_shapes_cannot_share_a_name():
    with pytest.raises(TypeError, match="Rename one"):
        Translator().type_of(tuple[Seat, TypedDict("Seat", {"number": int})])
