"""A house as the text of every field in the editor, and the house that such a draft makes."""

from handfoot.editor.fields import Fields, to_fields
from handfoot.editor.linked import link_fields
from handfoot.engine.rules import Rules
from handfoot.houses import house_from_text
from handfoot.houses.file import short_toml
from handfoot.houses.house import OTHER_WORDS, House
from handfoot.subjects.rulebook import OPTIONS, RULES


def fields_of(house: House, base: House) -> dict[str, str]:
    """Return a draft's fields. A built-in house lends its values and its words, but not its name or notes."""
    own = _blank(base) if house.id == base.id else house
    fields = {"name": own.name, "about": own.about, "heading": own.heading, "tagline": own.tagline}
    fields["also"] = "\n".join(own.also)
    fields |= {f"word.{word}": house.words.get(word, "") for word in OTHER_WORDS}
    for option in OPTIONS:
        fields |= to_fields(option, getattr(house.rules, option))
        if option not in own.inherited and own.sources[option].status not in ("filled", "moot"):
            fields[f"confirmed.{option}"] = "on"
    fields |= {f"note.{rule}": own.notes.get(rule, "") for rule in RULES}
    fields |= {f"replaced.{rule}": "on" for rule in own.replaced}
    return fields | link_fields(house.rules, base.rules)


def house_of(rules: Rules, base: House, fields: Fields) -> House:
    notes = {rule: fields[f"note.{rule}"] for rule in RULES if fields.get(f"note.{rule}", "").strip()}
    unchecked = _blank(base)._replace(
        name=fields.get("name", ""),
        about=fields.get("about", ""),
        heading=fields.get("heading", ""),
        tagline=fields.get("tagline", ""),
        also=tuple(fields.get("also", "").splitlines()),
        words={word: fields[f"word.{word}"] for word in OTHER_WORDS if fields.get(f"word.{word}")},
        rules=rules,
        notes=notes,
        replaced=frozenset(rule for rule in notes if fields.get(f"replaced.{rule}")),
        inherited=frozenset(option for option in OPTIONS if not fields.get(f"confirmed.{option}")),
    )
    # Through a file and back, so that the editor accepts exactly what a file may hold.
    return house_from_text(short_toml(unchecked, base, commented=False))


def _blank(base: House) -> House:
    """Return a family's house that has no name yet, and inherits everything."""
    return house_from_text(f'base = "{base.id}"')._replace(name="", inherited=frozenset(OPTIONS))
