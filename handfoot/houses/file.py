"""The house file: reading one, and writing one out."""

import re
from collections.abc import Callable, Iterable

from handfoot.engine.errors import UnreadableError
from handfoot.engine.rule_ids import RULE_IDS
from handfoot.engine.rules import Rules
from handfoot.files import toml
from handfoot.files.tables import about, check_keys, check_version, tables_at, typed_at, whole_at
from handfoot.files.toml import Table, quoted, written
from handfoot.houses import editions
from handfoot.houses.house import STATUSES, House, Source
from handfoot.subjects import OPTIONS

FORMAT_VERSION = 1
MOST_BYTES = 64_000
MOST_NAME = 60
MOST_NOTE = 1_000

_KEYS = ("version", "name", "about", "base", "edition", "notes", *STATUSES, *OPTIONS)
_BLOCK_KEYS = ("reason", "options", "votes", "elsewhere", *OPTIONS)
_STATED = Source("stated", "The house's own rules say so.")
_INHERITED = Source("filled", "The house's own rules do not say.", votes=False)


def read_house(text: str, house_id: str, find_base: Callable[[str], House]) -> House:
    toml.check_size(len(text), MOST_BYTES)
    table = toml.parse(text)
    if not table:
        raise UnreadableError('The house file is empty. Start it with base = "reconciled".')
    check_version(table, FORMAT_VERSION)
    check_keys(table, _KEYS)
    values, sources = _own_values(table)
    notes, base_id = _notes(table), ""
    if "base" in table or values.keys() != OPTIONS.keys() or any(map(_has_gaps, values.values())):
        base = find_base(typed_at(table, "base", "reconciled"))
        values, base_id = _over(base, _edition(table), values), base.id
        if not any(status in table for status in STATUSES):
            # What a family leaves as it is, it plays as its own.
            sources = dict.fromkeys(OPTIONS, _STATED)
    return House(
        house_id,
        _text(table, "name", MOST_NAME) or "Our House",
        _text(table, "about", MOST_NOTE),
        Rules(**values),  # type: ignore[arg-type]  # each value was checked by its option's kind
        dict.fromkeys(OPTIONS, _INHERITED) | sources,
        notes,
        base_id,
    )


def _own_values(table: Table) -> tuple[dict[str, object], dict[str, Source]]:
    values: dict[str, object] = {}
    sources: dict[str, Source] = {}
    for source, block in [(_STATED, table), *_blocks(table)]:
        for name in (*(key for key in block if key in OPTIONS), *typed_at(block, "options", [])):
            if not isinstance(name, str) or name not in OPTIONS or name in sources:
                raise UnreadableError(f"{quoted(name)} is given twice, or is not an option.")
            sources[name] = source
            if name in block:
                values[name] = read_option(name, block[name])
    return values, sources


def _has_gaps(value: object) -> bool:
    return isinstance(value, tuple) and None in value


def _edition(table: Table) -> int:
    edition = whole_at(table, "edition", 1, 1, 1_000_000)
    if edition > editions.current_edition():
        raise UnreadableError(
            f"This house builds on edition {edition} of the built-in houses, "
            "which is newer than this release. Update it."
        )
    return edition


def _over(base: House, edition: int, own: dict[str, object]) -> dict[str, object]:
    """The base as it stood in that edition, with a file's own values laid over it."""
    values = {name: getattr(base.rules, name) for name in OPTIONS}
    values |= {name: read_option(name, was) for name, was in editions.values_since_corrected(base.id, edition).items()}
    for name, value in own.items():
        if isinstance(value, tuple) and _has_gaps(value):
            value = tuple(old if new is None else new for new, old in zip(value, values[name], strict=True))
        values[name] = value
    return values


def _text(table: Table, key: str, most: int) -> str:
    text = " ".join(typed_at(table, key, "").split())
    if len(text) > most:
        raise UnreadableError(f"{key} may be {most:,} letters long at most, and this one has {len(text):,}.")
    return text


def _notes(table: Table) -> dict[str, str]:
    notes = table.get("notes", {})
    # A note that belongs to no rule goes with the first.
    if isinstance(notes, list) and all(isinstance(note, str) for note in notes):
        notes = " ".join(notes)
    notes = {RULE_IDS[0]: notes} if isinstance(notes, str) else typed_at(table, "notes", {})
    with about("notes"):
        if options := [key for key in notes if key in OPTIONS and key not in RULE_IDS]:
            raise UnreadableError(f"{options[0]} is an option. Move it above the [notes] line.")
        check_keys(notes, RULE_IDS)
        return {rule: text for rule in notes if (text := _text(notes, rule, MOST_NOTE))}


def read_option(name: str, value: object) -> object:
    kind = OPTIONS[name].kind
    try:
        return kind.read(_as_meant(value))
    except ValueError:
        raise UnreadableError(f"{name} must be {kind.allowed}, not {quoted(value)}.") from None


def _as_meant(value: object) -> object:
    """Forgive capitals, and numbers in quotes or with a decimal point."""
    if isinstance(value, list):
        return list(map(_as_meant, value))
    if isinstance(value, dict):
        return {key: _as_meant(item) for key, item in value.items()}
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = "-".join(value.lower().split())
    return int(text.replace(",", "")) if re.fullmatch(r"-?([0-9]{1,9}|[0-9]{1,3},[0-9]{3})", text) else text


def _blocks(table: Table) -> Iterable[tuple[Source, Table]]:
    for status in STATUSES:
        for block in tables_at(table, status):
            check_keys(block, _BLOCK_KEYS)
            votes = typed_at(block, "votes", status not in ("filled", "moot"))
            yield Source(status, typed_at(block, "reason", ""), votes, typed_at(block, "elsewhere", {})), block


def house_toml(house: House) -> str:
    """A house file with every option written out, so that it depends on no other house."""
    return _file(house, [], OPTIONS, commented=True)


def compact_toml(house: House) -> str:
    """The same without its comments, for storing."""
    return _file(house, [], OPTIONS, commented=False)


def short_toml(house: House, base: House, *, commented: bool) -> str:
    """A house file that names a built-in house, and only what differs from it."""
    differing = [name for name in OPTIONS if getattr(house.rules, name) != getattr(base.rules, name)]
    lead = ["", "# Anything not listed below is as in this house, in this edition."] * commented
    lead += [f"base = {written(base.id)}", f"edition = {editions.current_edition()}"]
    return _file(house, lead, differing, commented=commented)


def _file(house: House, lead: list[str], options: Iterable[str], *, commented: bool) -> str:
    lines = ["# Hand and Foot house rules"] * commented + [
        f"version = {FORMAT_VERSION}",
        f"name = {written(house.name)}",
    ]
    lines += [f"about = {written(house.about)}"] * bool(house.about) + lead
    for name in options:
        kind, meaning = OPTIONS[name]
        status = house.sources[name].status
        lines += ["", f"# {meaning}: {kind.allowed}."] * commented
        lines.append(
            f"{name} = {written(kind.write(getattr(house.rules, name)))}"
            + f"  # {status}" * (commented and status != "stated")
        )
    if house.notes:
        lines += ["", "# Shown beside the rule with that id, and not enforced."] * commented + ["[notes]"]
        lines += [f"{rule} = {written(note)}" for rule, note in house.notes.items()]
    return "\n".join(lines) + "\n"
