"""The house file: reading one, and writing one out."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import Rules
from handfoot.files import toml
from handfoot.files.tables import about, check_keys, check_version, tables_at, typed_at, whole_at
from handfoot.files.toml import Table, quoted, written
from handfoot.houses import editions
from handfoot.houses.house import DEFAULT_HOUSE, OTHER_WORDS, STATUSES, House, Source
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPIC_OF, makes_a_difference

FORMAT_VERSION = 1
MOST_BYTES = 64_000
MOST_NAME = 60
MOST_LINE = 120
MOST_NOTE = 1_000
MOST_OTHER_NAMES = 20

_OWN_WORDS = ("name", "about", "heading", "tagline", "also", "words", "notes", "replaced")
_KEYS = ("version", "base", "edition", "confirmed", *_OWN_WORDS, *STATUSES, *OPTIONS)
_NAMES_AS_TYPED = [name for name, option in OPTIONS.items() if getattr(option.kind, "keeps_names", False)]
_BLOCK_KEYS = ("reason", "options", "rest", "votes", "elsewhere", *OPTIONS)
_STATED = Source("stated", "These rules say so.")
_INHERITED = Source("filled", "These rules don’t say.", votes=False)
ABSENT = Source("absent", "The sheet has no such rule.")
_MOOT = Source("moot", "It doesn’t apply under these rules.", votes=False)


def read_house(text: str, house_id: str, find_base: Callable[[str], House]) -> House:
    toml.check_size(len(text), MOST_BYTES)
    table = toml.parse(text, _NAMES_AS_TYPED)
    if not table:
        raise UnreadableError('The house file is empty. Start it with base = "reconciled".')
    check_version(table, FORMAT_VERSION)
    check_keys(table, _KEYS)
    values, sources = _own_values(table)
    notes, named_base = _notes(table), typed_at(table, "base", DEFAULT_HOUSE)
    # Reconciled is the options' defaults, so its own file can be read like any other.
    base = None if named_base == DEFAULT_HOUSE else find_base(named_base)
    base_id = base.id if base else DEFAULT_HOUSE
    rules = Rules(**_over(base, base_id, _edition(table), values))
    inherited: frozenset[str] = frozenset()
    if any(status in table for status in STATUSES):
        rest = next((source for source, block in _blocks(table) if typed_at(block, "rest", False)), None)
        sources = {name: sources.get(name) or _unmentioned(name, sources, rules, rest) for name in OPTIONS}
    else:
        # A family has no sheet to be read, so none of its values carries a sheet's remark.
        sources = dict.fromkeys(OPTIONS, _STATED)
        inherited = _inherited(table, rules, _values_of(base))
    return House(
        house_id,
        _text(table, "name", MOST_NAME) or "Our House",
        _text(table, "about", MOST_NOTE),
        rules,
        sources,
        notes,
        base_id,
        heading=_text(table, "heading", MOST_LINE),
        tagline=_text(table, "tagline", MOST_LINE),
        also=_other_names(table),
        words=_words(table),
        replaced=_replaced(table, notes),
        inherited=inherited,
    )


def _inherited(table: Table, rules: Rules, base_values: Mapping[str, object]) -> frozenset[str]:
    """Return the options that the file leaves to its base.

    A stored house names a base and still writes out every option, so there a value is the family's only if it differs
    or is confirmed. A file that writes them all out and names no base stands by itself.
    """
    is_written_out = all(name in table for name, option in OPTIONS.items() if not option.is_later)
    if table.get("confirmed") is True or (is_written_out and "base" not in table):
        return frozenset()
    own = {*_names(table, "confirmed", OPTIONS), *(() if is_written_out else table)}
    return frozenset(name for name in OPTIONS if name not in own and getattr(rules, name) == base_values[name])


def _unmentioned(option: str, mentioned: Collection[str], rules: Rules, rest: Source | None) -> Source:
    """Return how an option is known when a sheet's file says nothing of it."""
    topic = TOPIC_OF[option]
    is_rare = topic.usual and not topic.matters_to(rules)
    is_first = option == topic.options[0]
    if not (topic.arises(rules) if is_first or is_rare else makes_a_difference(option, rules)):
        return _MOOT
    return rest or (ABSENT if is_rare or topic.options[0] in mentioned else _INHERITED)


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


def _edition(table: Table) -> int:
    edition = whole_at(table, "edition", 1, 1, 1_000_000)
    if edition > editions.current_edition():
        raise UnreadableError(
            f"This builds on edition {edition} of the built-in rules, which is newer than this release. Update it."
        )
    return edition


def _values_of(base: House | None) -> dict[str, Any]:
    return {
        name: getattr(base.rules, name) if base else option.kind.read(option.default)
        for name, option in OPTIONS.items()
    }


def _over(base: House | None, base_id: str, edition: int, own: dict[str, object]) -> dict[str, Any]:
    """Return the base as it stood in that edition, with a file's own values laid over it."""
    values = _values_of(base)
    values |= {name: read_option(name, was) for name, was in editions.values_since_corrected(base_id, edition).items()}
    for name, value in own.items():
        if isinstance(value, tuple) and None in value:
            value = tuple(old if new is None else new for new, old in zip(value, values[name], strict=True))
        values[name] = value
    return values


def _text(table: Table, key: str, most: int) -> str:
    text = " ".join(typed_at(table, key, "").split())
    if len(text) > most:
        raise UnreadableError(f"{key} can be {most:,} letters long at most, and this one has {len(text):,}.")
    return text


def _texts(table: Table, key: str) -> list[str]:
    """Return a list of texts. A lone one stands for a list of one."""
    texts = [table[key]] if isinstance(table.get(key), str) else typed_at(table, key, [])
    if not all(isinstance(text, str) for text in texts):
        raise UnreadableError(f"{key} must be a list of texts in quotes, not {quoted(texts)}.")
    return texts


def _names(table: Table, key: str, known: Collection[str]) -> list[str]:
    names = [text.strip().lower() for text in _texts(table, key)]
    with about(key):
        check_keys(dict.fromkeys(names), known)
    return names


def _other_names(table: Table) -> tuple[str, ...]:
    names = dict.fromkeys(_text({"also": name}, "also", MOST_NAME) for name in _texts(table, "also"))
    if len(names) > MOST_OTHER_NAMES:
        raise UnreadableError(f"also can have {MOST_OTHER_NAMES} names at most, and this one has {len(names):,}.")
    return tuple(filter(None, names))


def _words(table: Table) -> dict[str, str]:
    given = typed_at(table, "words", {})
    with about("words"):
        check_keys(given, OTHER_WORDS)
        chosen = {word: typed_at(given, word, word).strip().lower() for word in OTHER_WORDS}
        for word, other in OTHER_WORDS.items():
            if chosen[word] not in (word, other):
                raise UnreadableError(f'{word} must be "{word}" or "{other}", not {quoted(given[word])}.')
    return {word: other for word, other in chosen.items() if other != word}


def _replaced(table: Table, notes: Mapping[str, str]) -> frozenset[str]:
    replaced = _names(table, "replaced", RULES)
    if bare := [rule for rule in replaced if rule not in notes]:
        raise UnreadableError(f"replaced names {quoted(bare[0])}, which has no note. Write one under [notes].")
    return frozenset(replaced)


def _notes(table: Table) -> dict[str, str]:
    notes = table.get("notes", {})
    # A note that belongs to no rule goes with the first.
    if isinstance(notes, list) and all(isinstance(note, str) for note in notes):
        notes = " ".join(notes)
    notes = {next(iter(RULES)): notes} if isinstance(notes, str) else typed_at(table, "notes", {})
    with about("notes"):
        if options := [key for key in notes if key in _KEYS and key not in RULES]:
            what = "an option" if options[0] in OPTIONS else "not a rule"
            raise UnreadableError(f"{options[0]} is {what}. Move it above the [notes] line.")
        check_keys(notes, RULES)
        return {rule: text for rule in notes if (text := _text(notes, rule, MOST_NOTE))}


def read_option(name: str, value: object) -> object:
    kind = OPTIONS[name].kind
    try:
        return kind.read(value if name in _NAMES_AS_TYPED and isinstance(value, list) else _as_meant(value))
    except ValueError:
        fault = f"{name} must be {kind.allowed}, not {quoted(value)}."
        is_signed_cost = getattr(kind, "is_cost", False) and isinstance(value, int) and value < 0
        raise UnreadableError(f"{fault} It is a cost, so leave out the minus." if is_signed_cost else fault) from None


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
    """Return a house file with every option written out, so that it depends on no other house."""
    return _file(house, [], OPTIONS, commented=True)


def compact_toml(house: House, base: House | None = None) -> str:
    """Return the house file without its comments, for storing, perhaps under a line that names a base.

    A house that was stored before an option was added gives the same text as it did then.
    """
    rule_sets = (house.rules, base.rules) if base else (house.rules,)
    unused = [
        name
        for name, option in OPTIONS.items()
        if option.is_later and all(getattr(rules, name) == option.kind.read(option.default) for rules in rule_sets)
    ]
    lead = _confirmed(house, base) if base else []
    text = _file(house, lead, (name for name in OPTIONS if name not in unused), commented=False)
    return f"base = {written(base.id)}\n{text}" if base else text


def short_toml(house: House, base: House, *, commented: bool) -> str:
    """Return a house file that names a built-in house, and only what differs from it."""
    differing = [name for name in OPTIONS if getattr(house.rules, name) != getattr(base.rules, name)]
    lead = ["", "# Anything not listed below is as in this house, in this edition."]
    lead += [f"base = {written(base.id)}", f"edition = {editions.current_edition()}"]
    return _file(house, lead + _confirmed(house, base), differing, commented=commented)


def _confirmed(house: House, base: House) -> list[str]:
    """Return the lines that name what a family has set, and plays as its base does."""
    if any(source.status != "stated" for source in house.sources.values()):
        return []
    same = [name for name in OPTIONS if getattr(house.rules, name) == getattr(base.rules, name)]
    confirmed = [name for name in same if name not in house.inherited]
    comment = "# These are as in that house too, and you have checked that you play them that way."
    return ["", comment, f"confirmed = {written(confirmed == same or confirmed)}"] if confirmed else []


def _own_words(house: House) -> list[str]:
    replaced = [rule for rule in RULES if rule in house.replaced]
    given: Table = {"about": house.about, "heading": house.heading, "tagline": house.tagline, "also": house.also}
    given |= {"words": house.words, "replaced": replaced}
    return [f"{key} = {written(value)}" for key, value in given.items() if value]


def _file(house: House, lead: list[str], options: Iterable[str], *, commented: bool) -> str:
    lines = ["# Hand and Foot house rules", f"version = {FORMAT_VERSION}", f"name = {written(house.name)}"]
    lines += [*_own_words(house), *lead]
    for name in options:
        option, status = OPTIONS[name], "inherited" if name in house.inherited else house.sources[name].status
        setting = f"{name} = {written(option.kind.write(getattr(house.rules, name)))}"
        lines += ["", f"# {option.question} Give {option.kind.allowed}."]
        lines.append(f"{setting}  # {status}" if commented and status != "stated" else setting)
    if house.notes:
        lines += [
            "",
            "# Shown beside the rule with that id, or in its place if it is `replaced`. Not enforced.",
            "[notes]",
        ]
        lines += [f"{rule} = {written(note)}" for rule, note in house.notes.items()]
    return "".join(f"{line}\n" for line in lines if commented or line[:1] not in ("", "#"))
