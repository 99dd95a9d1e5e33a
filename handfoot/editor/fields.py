"""An option's value as the text of form fields, and back. There is one case here for each kind of option."""

from collections.abc import Mapping
from itertools import chain

from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import FEWEST_SEATS
from handfoot.files.tables import about
from handfoot.files.toml import quoted
from handfoot.notation.numbers import list_entries, read_terms
from handfoot.subjects.kinds import NO_LIMIT, ByRank, Choice, NamedPoints, Series, SomeOf, Whole
from handfoot.subjects.rulebook import OPTIONS
from handfoot.wording.words import RANK_NAMES, capital, plural

Fields = Mapping[str, str]
# A phone's number pad has no minus sign, so a named line says which way it counts.
ADDS, COSTS = "adds", "costs"


def parts_of(option: str) -> dict[str, str]:
    """Return the labels of an option's fields, by field name, if it has several."""
    match OPTIONS[option].kind:
        case ByRank(ranks=ranks):
            return {f"{option}.{rank}": capital(plural(RANK_NAMES[rank])) for rank in ranks}
        case SomeOf(choices=choices):
            return {f"{option}.{each}": _member_label(each) for each in choices}
        case Series(shortest=shortest, longest=longest) if shortest == longest:
            return {f"{option}.{n}": f"{n + FEWEST_SEATS} players" for n in range(longest)}
    return {}


def line_fields(option: str, kind: NamedPoints) -> list[tuple[str, str, str]]:
    """Return the names of each line's fields: what it is called, which way it counts, and its points."""
    return [(f"{option}.{n}.name", f"{option}.{n}.way", f"{option}.{n}.points") for n in range(kind.most_lines)]


def _member_label(member: str | int) -> str:
    return (
        str(member)
        if isinstance(member, int)
        else capital(plural(RANK_NAMES.get(member, member.replace("-three", " 3"))))
    )


def choice_text(choice: object) -> str:
    return NO_LIMIT if choice is None else str(choice).lower()


def to_fields(option: str, value: object) -> dict[str, str]:
    kind, parts = OPTIONS[option].kind, parts_of(option)
    if not isinstance(value, tuple):
        return {option: choice_text(value)}
    if isinstance(kind, NamedPoints):
        lines = [(name, COSTS if points < 0 else ADDS, str(abs(points))) for name, points in value]
        lines += [("", ADDS, "") for _ in range(kind.most_lines - len(lines))]
        return dict(zip(chain(*line_fields(option, kind)), chain(*lines), strict=True))
    if isinstance(kind, SomeOf):
        return {name: "on" if each in value else "" for name, each in zip(parts, kind.choices, strict=True)}
    if parts:
        is_sparse = isinstance(kind, ByRank) and kind.is_sparse
        return {name: str(each) if each or not is_sparse else "" for name, each in zip(parts, value, strict=True)}
    return {option: ", ".join(map(str, value))}


def from_fields(option: str, fields: Fields) -> object:
    """Raise UnreadableError with a message for beside the field."""
    kind, text = OPTIONS[option].kind, fields.get(option, "")
    texts = [fields.get(name, "") for name in parts_of(option)]
    match kind:
        case Choice(choices=choices):
            if chosen := [each for each in choices if choice_text(each) == text]:
                return chosen[0]
            raise UnreadableError("Choose one of the answers.")
        case SomeOf(choices=choices, fewest=fewest):
            if sum(map(bool, texts)) < fewest:
                raise UnreadableError("Check at least one.")
            return tuple(each for each, checked in zip(choices, texts, strict=True) if checked)
        case NamedPoints():
            return _lines(kind, [[fields.get(name, "") for name in line] for line in line_fields(option, kind)])
        case ByRank(each=each, is_sparse=True):
            return tuple(_number(text, each) if text.strip() else 0 for text in texts)
        case ByRank(each=each) | Series(each=each) if texts:
            return tuple(_number(text, each) for text in texts)
        case Series(each=each, shortest=shortest, longest=longest):
            entries = list_entries(text, each.most, may_be_small=each.least == 0) or ["" for _ in range(shortest)]
            if len(entries) > longest:
                raise UnreadableError(f"Type {longest} numbers at most.")
            if any("+" in entry or "-" in entry[1:] or entry == "-" for entry in entries):
                raise UnreadableError(f"Put commas between the numbers in {quoted(text)}, as in “50, 90, 120”.")
            return kind.read([_number(entry, each) for entry in entries])
    assert isinstance(kind, Whole)
    return None if kind.may_be_unlimited and text == NO_LIMIT else _number(text, kind)


def _lines(kind: NamedPoints, typed: list[list[str]]) -> object:
    lines: dict[str, tuple[str, int]] = {}
    for text, way, points in typed:
        name = " ".join(text.split())
        if not name and not points.strip():
            continue
        if not name:
            raise UnreadableError(f"Say what the {quoted(points.strip())} points are for, or empty that box.")
        if name.casefold() in lines:
            raise UnreadableError(f"Two lines are called {quoted(name)}. Give each its own name.")
        with about(quoted(name)):
            amount = _number(points, Whole(1, kind.each.most, is_cost=way == COSTS))
        lines[name.casefold()] = (name, -amount if way == COSTS else amount)
    try:
        return kind.read(list(lines.values()))
    except ValueError:
        raise UnreadableError(f"A name can have {kind.longest_name} letters at most, in plain text.") from None


def _number(text: str, kind: Whole) -> int:
    wanted = f"Type a whole number from {kind.least:,} to {kind.most:,}"
    if not text.strip():
        raise UnreadableError(f"This box is empty. {wanted}.")
    try:
        terms = read_terms(text)
    except UnreadableError:
        terms = []
    if len(terms) != 1:
        raise UnreadableError(f"{wanted}, not {quoted(text)}.")
    number = abs(terms[0]) if kind.is_cost else terms[0]
    if number < 0 and kind.least == 0:
        raise UnreadableError(f"This can’t be below zero, so {quoted(text)} won’t work. {wanted}.")
    if not kind.least <= number <= kind.most:
        raise UnreadableError(f"{wanted}, not {quoted(text)}.")
    return number
