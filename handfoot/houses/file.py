"""The house file: reading one, and writing one out."""

from collections.abc import Callable, Iterable

from handfoot import tomlfile
from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import OPTIONS, Rules
from handfoot.houses.house import STATUSES, House, Source
from handfoot.tomlfile import Table, quoted, typed_at, written

FORMAT_VERSION = 1
MOST_BYTES = 64_000
MOST_NAME = 60

_KEYS = ("version", "name", "about", "base", "notes", *STATUSES, *OPTIONS)
_BLOCK_KEYS = ("reason", "options", "votes", "elsewhere", *OPTIONS)
_STATED = Source("stated", "The house's own rules say so.")
_INHERITED = Source("filled", "The house's own rules do not say.", votes=False)


def read_house(text: str, house_id: str, find_base: Callable[[str], House]) -> House:
    tomlfile.check_size(len(text), MOST_BYTES)
    table = tomlfile.parse(text)
    tomlfile.check_version(table, FORMAT_VERSION)
    tomlfile.check_keys(table, _KEYS)
    values: dict[str, object] = {}
    sources: dict[str, Source] = {}
    for source, block in [(_STATED, table), *_blocks(table)]:
        for name in (*(key for key in block if key in OPTIONS), *typed_at(block, "options", [])):
            if not isinstance(name, str) or name not in OPTIONS or name in sources:
                raise UnreadableError(f"{quoted(name)} is given twice, or is not an option.")
            sources[name] = source
            if name in block:
                values[name] = read_option(name, block[name])
    if "base" in table or values.keys() != OPTIONS.keys():
        base = find_base(typed_at(table, "base", "reconciled"))
        values = {name: getattr(base.rules, name) for name in OPTIONS} | values
    name = " ".join(typed_at(table, "name", "").split()) or "Our House"
    if len(name) > MOST_NAME:
        raise UnreadableError(f"name may be {MOST_NAME} letters long at most, and this one has {len(name)}.")
    notes = typed_at(table, "notes", {})
    return House(
        house_id,
        name,
        typed_at(table, "about", ""),
        Rules(**values),  # type: ignore[arg-type]  # each value was checked by its option's kind
        dict.fromkeys(OPTIONS, _INHERITED) | sources,
        {rule: typed_at(notes, rule, "") for rule in notes},
    )


def read_option(name: str, value: object) -> object:
    kind = OPTIONS[name].kind
    try:
        return kind.read(value.strip().lower() if isinstance(value, str) else value)
    except ValueError:
        raise UnreadableError(f"{name} must be {kind.allowed}, not {quoted(value)}.") from None


def _blocks(table: Table) -> Iterable[tuple[Source, Table]]:
    for status in STATUSES:
        for block in tomlfile.tables_at(table, status):
            tomlfile.check_keys(block, _BLOCK_KEYS)
            votes = typed_at(block, "votes", status not in ("filled", "moot"))
            yield Source(status, typed_at(block, "reason", ""), votes, typed_at(block, "elsewhere", {})), block


def house_toml(house: House) -> str:
    """A house file with every option written out, so that it depends on no other house."""
    lines = ["# Hand and Foot house rules", f"version = {FORMAT_VERSION}", f"name = {written(house.name)}"]
    if house.about:
        lines.append(f"about = {written(house.about)}")
    for name, option in OPTIONS.items():
        value = written(option.kind.write(getattr(house.rules, name)))
        lines += [
            "",
            f"# {option.meaning}: {option.kind.allowed}.",
            f"{name} = {value}  # {house.sources[name].status}",
        ]
    if house.notes:
        lines += ["", "# Shown beside the rule with that id, and not enforced.", "[notes]"]
        lines += [f"{written(rule)} = {written(note)}" for rule, note in house.notes.items()]
    return "\n".join(lines) + "\n"


def compact_toml(house: House) -> str:
    """The same without its comments, for storing."""
    lines = (line for line in house_toml(house).split("\n") if line and not line.startswith("#"))
    return "\n".join(line.rpartition("  # ")[0] if line.partition(" = ")[0] in OPTIONS else line for line in lines)
