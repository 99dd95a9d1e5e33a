"""One team's round as typed: in counts, or as the cards themselves."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.cards import WILDS, Cards, count_in
from handfoot.engine.errors import AmbiguousError, InputError, Refusal
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import Meld, make_meld, rank_of
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Tally, tally_of
from handfoot.engine.state import Team, Way
from handfoot.files.toml import quoted
from handfoot.notation import supply
from handfoot.notation.cards import Wanted, parse_cards
from handfoot.notation.melds import split_melds
from handfoot.pad.boxes import read_count, read_points, read_points_against
from handfoot.pad.form import bands, field_groups, named_book_key, own_line_key
from handfoot.records.finished import Finished
from handfoot.records.position import color_matters
from handfoot.subjects.rulebook import said
from handfoot.wording.words import rank_plural

Typed = Mapping[str, str]

_CARD_BOXES = ("melds", "left")
_TOTALS = {"melded_points": read_points, "unfinished_points": read_points_against, "left_points": read_points_against}
_WAYS: Mapping[str, Way] = {"meld": "meld", "discard": "discard"}


class Entry(NamedTuple):
    tally: Tally
    counts: Mapping[str, int]
    errors: Mapping[str, str]  # by field. The entry cannot be scored while there are any.
    warnings: tuple[str, ...] = ()
    cards: Finished | None = None
    doubt: str = ""  # about where one meld ends


def read_entry(typed: Typed, rules: Rules, *, is_finished: bool) -> Entry:
    """Return a team's entry. Melds with two readings are an error, or only a warning once the round is finished."""
    entry = _read_entry(tuple(sorted(typed.items())), rules)
    if not entry.doubt:
        return entry
    if is_finished:
        return entry._replace(warnings=(f"{entry.doubt} Until then, we’re scoring the first.", *entry.warnings))
    return entry._replace(errors={"melds": entry.doubt, **entry.errors})


# Every keystroke sends the whole game, and all but one entry of it is as it was.
@lru_cache(maxsize=128)
def _read_entry(items: tuple[tuple[str, str], ...], rules: Rules) -> Entry:
    """Read the way that is chosen, unless only the other has anything in it.

    A way that is not scored gets a warning.
    """
    typed = dict(items)
    counted = [field["key"] for group in field_groups(rules) if not group["isAlways"] for field in group["fields"]]
    has_counts, has_cards = (any(typed.get(key, "").strip(" \n0") for key in keys) for keys in (counted, _CARD_BOXES))
    shows_cards = typed.get("mode") == "cards"
    is_cards = shows_cards if has_counts == has_cards else has_cards
    entry = _read_as(is_cards, typed, rules)
    scored, other = ("Cards", "Counts") if is_cards else ("Counts", "Cards")
    if is_cards != shows_cards:
        notes = (f"There’s nothing under {other}, so we scored what’s under {scored}.", *entry.errors.values())
    elif has_counts and has_cards:
        notes = (f"We scored only what’s under {scored}. Clear what’s under {other}, or tap {other} to use it.",)
    else:
        return entry
    return entry._replace(warnings=(*notes, *entry.warnings))


def _read_as(is_cards: bool, typed: Typed, rules: Rules) -> Entry:
    counts, errors = {}, {}
    for group in field_groups(rules):
        for field in group["fields"] if group["isAlways"] or not is_cards else ():
            read = _TOTALS.get(field["key"], read_count)
            try:
                counts[field["key"]] = read(typed.get(field["key"], ""))
            except InputError as error:
                errors[field["key"]] = f"{group['title'] if 'isTotal' in field else field['label']}: {error}"
    out = _WAYS.get(typed.get("out", ""))
    return _from_cards(typed, counts, errors, out, rules) if is_cards else _from_counts(counts, errors, out, rules)


def _tally(counts: Mapping[str, int], out: Way | None, rules: Rules) -> Tally:
    names = (each.claim.figures["name"] for each in said("named_lines", rules) if each.claim.figures)
    tally = Tally(out, own_lines=tuple((name, counts.get(own_line_key(name), 0)) for name in names))
    return tally._replace(**{key: n for key, n in counts.items() if key in Tally._fields})  # type: ignore[arg-type]


def _from_counts(counts: Mapping[str, int], errors: Mapping[str, str], out: Way | None, rules: Rules) -> Entry:
    tally, warnings = _tally(counts, out, rules), []
    named, pure = (
        tuple(rank for rank in ranks for _ in range(counts.get(named_book_key(rank), 0)))
        for ranks in (rules.bonus_of, rules.pure_bonus_of)
    )
    tally = tally._replace(named_books=named, pure_wild_books=pure, wild_books=tally.wild_books + len(pure))
    for key, place in (
        ("melded_points", "on the table"),
        ("unfinished_points", "in unfinished melds"),
        ("left_points", "left"),
    ):
        by_value = sum(counts.get(band.key, 0) * band.value for band in bands(key, rules))
        if by_value and counts.get(key):
            warnings.append(f"You counted the cards {place} and also typed a total. We scored both.")
        tally = tally._replace(**{key: by_value + counts.get(key, 0)})  # type: ignore[arg-type]
    melded = sum(counts.get(band.key, 0) for band in bands("melded_points", rules))
    in_books = tally.books.total * rules.smallest_book if rules.book_cards_count else 0
    if in_books and not tally.melded_points:
        warnings.append("You haven’t counted the cards on the table. The cards in books score too.")
    elif melded < in_books and not counts.get("melded_points"):
        warnings.append(f"The books alone have {in_books} cards, but you counted only {melded} on the table.")
    return Entry(tally, counts, errors, tuple(warnings))


def _from_cards(
    typed: Typed, counts: Mapping[str, int], errors: dict[str, str], out: Way | None, rules: Rules
) -> Entry:
    lists: dict[str, list[list[Wanted]]] = {"melds": [], "left": [[]]}
    doubt = ""
    for key, title in (("melds", "Melds"), ("left", "Leftover cards")):
        try:
            if key == "melds":
                lists[key], doubt = split_melds(typed.get(key, ""), rules)
            else:
                lists[key] = [_cards_left(typed.get(key, ""))]
            for wanted in lists[key]:
                if color_matters(wanted, rules, is_meld=key == "melds", is_left=key == "left"):
                    supply.require_colors(wanted)
        except InputError as error:
            errors[key] = f"{title}: {error}"
    *laid, left = supply.pick(lists["melds"] + lists["left"], rules.all_cards(4))
    melds = tuple(Meld(rank_of(cards), cards, count_in(cards, WILDS)) for cards in laid)
    counted = _tally(counts, out, rules)
    team = Team(melds, 0, counted.laid_threes, counted.exact_cuts, counted.own_lines, counted.opened_first > 0)
    warnings = tuple(dict.fromkeys(_illegal(melds, rules)))
    return Entry(
        tally_of(team, left, out, rules),
        counts,
        errors,
        warnings,
        Finished(team, left, out),
        doubt and f"Melds: {doubt}",
    )


def _cards_left(text: str) -> list[Wanted]:
    if re.fullmatch(r"\s*([-−–]\s*\d+|\d{1,2}[05](?<!\b10))\s*", text):
        raise AmbiguousError(
            f"{quoted(text.strip())} could be points or cards. For points, tap Counts. "
            "For cards, name them, as in “four 5s” or “a 4 and a 5”."
        )
    return parse_cards(text)


def _illegal(melds: tuple[Meld, ...], rules: Rules) -> Iterator[str]:
    for meld in melds:
        try:
            make_meld(meld.cards, rules)
        except Refusal as refusal:
            yield refusal.cause if refusal.rule != "wild-limit" else _too_wild(meld)
    yield from (refusal.cause for refusal in surplus_melds(melds, rules))


def _too_wild(meld: Meld) -> str:
    return f"The {rank_plural(meld.rank)} have {meld.wilds} wilds, which is more than these rules allow."


def cards_in(entry: Entry) -> Cards:
    if not entry.cards:
        return ()
    return tuple(card for meld in entry.cards.team.melds for card in meld.cards) + entry.cards.left
