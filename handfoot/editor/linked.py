"""Questions whose answers bear on one another. What a reader types in one box must be what the table plays."""

from handfoot.editor.fields import Fields, from_fields, parts_of, to_fields
from handfoot.engine.cards import JOKER
from handfoot.engine.errors import UnreadableError
from handfoot.engine.rules import Rules
from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.notation.numbers import list_entries
from handfoot.subjects.kinds import Series, SomeOf
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPIC_OF, TOPICS, makes_a_difference

MINIMUMS, STEPS = TOPICS["minimums"].options[:2]
WILD_BOOKS_NEEDED = TOPICS["books_to_go_out"].options[2]
GOES_BY = f"{STEPS}.by"
GOES_BY_LABELS = {"round": "The round", "total": "Your team’s total score"}
_RED_THREE_COST, _RED_THREE_EXTRA = TOPICS["red_three_left"].options[:2]
_, _ROUNDS, _EXTRA_ROUND = TOPICS["game_length"].options
_BARRED_DISCARDS = [name for name, option in OPTIONS.items() if "discard" in name and isinstance(option.kind, SomeOf)]
# A rider adds something to another answer's figure. One that is only inherited lapses when that figure is changed.
_RIDERS = {_RED_THREE_EXTRA: _RED_THREE_COST, TOPICS["minimum_beaten"].options[0]: MINIMUMS, _EXTRA_ROUND: MINIMUMS}


def link_fields(rules: Rules, base: Rules) -> dict[str, str]:
    """Return the fields that a new draft has beside the options' own."""
    lapsing = (rider for rider, figure in _RIDERS.items() if getattr(rules, figure) == getattr(base, figure))
    return {GOES_BY: _goes_by(rules), **{f"lapses.{rider}": "on" for rider in lapsing}}


def _goes_by(rules: Rules) -> str:
    return "total" if rules.minimum_steps else "round"


def implied_by(typed: Fields, base: Rules) -> dict[str, str]:
    """Return the text of the fields that the reader has not decided, which follows from the rest of the draft."""
    usual = {name: text for option in OPTIONS for name, text in to_fields(option, getattr(base, option)).items()}
    # A draft from an earlier release lacks any newer field.
    implied = {name: text for name, text in usual.items() if name not in typed}
    given = usual | dict(typed)
    if GOES_BY not in typed:
        implied[GOES_BY] = "total" if given[STEPS].strip() else "round"
    for rider, figure in _RIDERS.items():
        may_lapse = rider not in typed or typed.get(f"lapses.{rider}")
        if may_lapse and given[rider] == usual[rider] and not typed.get(f"confirmed.{rider}"):
            stays = _is_as_in(base, figure, given) or (rider == _EXTRA_ROUND and not _has_one_a_round(given | implied))
            implied[rider] = given[rider] if stays else to_fields(rider, False)[rider]
    return implied


def _has_one_a_round(fields: Fields) -> bool:
    """Return whether a minimum is typed for each round, and none for an extra one."""
    kind = OPTIONS[MINIMUMS].kind
    assert isinstance(kind, Series)
    try:
        typed = list_entries(fields[MINIMUMS], kind.each.most, may_be_small=kind.each.least == 0)
    except UnreadableError:
        return False
    return fields[GOES_BY] == "round" and str(len(typed)) == fields[_ROUNDS]


def _is_as_in(base: Rules, option: str, fields: Fields) -> bool:
    try:
        return bool(from_fields(option, fields) == getattr(base, option))
    except UnreadableError:
        return True


def value_of(option: str, fields: Fields) -> object:
    """Return an option's value in a draft, or raise UnreadableError with a message for beside its field."""
    if option != STEPS:
        return from_fields(option, fields)
    if fields[GOES_BY] != "total":
        return ()
    if steps := from_fields(option, fields):
        return steps
    raise UnreadableError("Type the totals at which it goes up, as in “1500, 3000, 5000”.")


def beside_the_point(rules: Rules) -> list[str]:
    """Return the options, and the single fields, that make no difference under these rules."""
    hidden = [option for option in OPTIONS if not makes_a_difference(option, rules)]
    hidden += [] if rules.minimum_steps else [STEPS]
    hidden += [] if TOPICS["wild_book"].arises(rules) else [WILD_BOOKS_NEEDED]
    jokers = (name for option in OPTIONS for name in parts_of(option) if name == f"{option}.{JOKER}")
    return hidden if JOKER in rules.deck else [*hidden, *jokers]


def shaping(base: Rules) -> list[str]:
    """Return the rarer options in which the base is unusual, where they bear on a rule that is asked about in view."""
    usual = built_in(DEFAULT_HOUSE).rules
    asked = {TOPIC_OF[name].id for name, option in OPTIONS.items() if option.is_common}
    unusual = (option for option in OPTIONS if getattr(base, option) != getattr(usual, option))
    return [option for option in unusual if option in _RIDERS or TOPIC_OF[option].id in asked]


def readings(rules: Rules) -> dict[str, str]:
    """Return what the answers come to, by option, where a box alone could mislead."""
    lines = RULES[TOPIC_OF[MINIMUMS].rule].said(rules).lines
    opening = " ".join(f"{label}: {figure}.".replace(" ", "\xa0") for label, figure in lines)
    read = {MINIMUMS: opening or "For a different figure in each round, put commas between them."}
    if getattr(rules, _RED_THREE_EXTRA):
        read[_RED_THREE_COST] = TOPIC_OF[_RED_THREE_COST].said(rules).words()
    # A ticked card may have an exception that its question leaves out.
    for option in _BARRED_DISCARDS:
        if getattr(rules, option):
            read[option] = TOPIC_OF[option].said(rules).words()
    return read
