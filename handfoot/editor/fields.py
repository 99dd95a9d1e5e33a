"""An option's value as the text of form fields, and back. There is one case here for each kind of option."""

import re
import unicodedata
from collections.abc import Mapping

from handfoot.engine.errors import UnreadableError
from handfoot.engine.kinds import NO_LIMIT, ByRank, Choice, Series, SomeOf, Whole
from handfoot.engine.rules import FEWEST_SEATS, OPTIONS
from handfoot.engine.words import RANK_NAMES, capital, plural
from handfoot.tomlfile import quoted

Fields = Mapping[str, str]


def parts_of(option: str) -> dict[str, str]:
    """The labels of an option's fields, by field name, if it has several."""
    match OPTIONS[option].kind:
        case ByRank(ranks=ranks):
            return {f"{option}.{rank}": capital(plural(RANK_NAMES[rank])) for rank in ranks}
        case SomeOf(choices=choices):
            return {f"{option}.{each}": _member_label(each) for each in choices}
        case Series(shortest=shortest, longest=longest) if shortest == longest:
            return {f"{option}.{n}": f"{n + FEWEST_SEATS} players" for n in range(longest)}
    return {}


def _member_label(member: str | int) -> str:
    return str(member) if isinstance(member, int) else capital(plural(RANK_NAMES.get(member, member.replace("-", " "))))


def choice_text(choice: object) -> str:
    return NO_LIMIT if choice is None else str(choice).lower()


def to_fields(option: str, value: object) -> dict[str, str]:
    kind, parts = OPTIONS[option].kind, parts_of(option)
    if not isinstance(value, tuple):
        return {option: choice_text(value)}
    if isinstance(kind, SomeOf):
        return {name: "on" * (each in value) for name, each in zip(parts, kind.choices, strict=True)}
    if parts:
        is_sparse = isinstance(kind, ByRank) and kind.is_sparse
        return {name: str(each) * (bool(each) or not is_sparse) for name, each in zip(parts, value, strict=True)}
    return {option: ", ".join(map(str, value))}


def from_fields(option: str, fields: Fields) -> object:
    """Raises UnreadableError with a message for beside the field."""
    kind, text = OPTIONS[option].kind, fields.get(option, "")
    texts = [fields.get(name, "") for name in parts_of(option)]
    match kind:
        case Choice(choices=choices):
            return next((each for each in choices if choice_text(each) == text), choices[0])
        case SomeOf(choices=choices, fewest=fewest):
            if sum(map(bool, texts)) < fewest:
                raise UnreadableError("Tick at least one.")
            return tuple(each for each, ticked in zip(choices, texts, strict=True) if ticked)
        case ByRank(each=each) | Series(each=each) if texts:
            return tuple(_number(text, each) for text in texts)
        case Series(each=each, shortest=shortest, longest=longest):
            entries = _entries(text, each) or [""] * shortest
            if len(entries) > longest:
                raise UnreadableError(f"Give {longest} numbers at most.")
            return tuple(_number(entry, each) for entry in entries)
    assert isinstance(kind, Whole)
    return None if kind.may_be_unlimited and text == NO_LIMIT else _number(text, kind)


def _entries(text: str, each: Whole) -> list[str]:
    """A comma may be separating entries, as in "50,90", or thousands, as in "2,500"."""
    entries: list[str] = []
    for word in re.split(r",\s+|[\s/;]+", text[:400].strip(" ,")):
        is_thousands = re.fullmatch(r"\d{1,3},\d{3}", word) and int(word.replace(",", "")) <= each.most
        entries += [word] if is_thousands else filter(None, word.split(","))
    return entries


def _number(text: str, kind: Whole) -> int:
    plain = unicodedata.normalize("NFKC", text[:40]).strip().replace("−", "-") or "0"
    if re.fullmatch(r"[-+]?([0-9]{1,9}|[0-9]{1,3},[0-9]{3})", plain):
        number = int(plain.replace(",", ""))
        # People write a cost as −100 as often as 100.
        number = abs(number) if kind.least == 0 else number
        if kind.least <= number <= kind.most:
            return number
    not_that = f", not {quoted(text)}" * bool(text.strip())
    raise UnreadableError(f"Give a whole number from {kind.least:,} to {kind.most:,}{not_that}.")
