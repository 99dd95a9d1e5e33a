"""One team's round as typed: in counts, or as the cards themselves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.cards import WILD_RANKS, WILDS, Cards, count_in
from handfoot.engine.errors import InputError, Refusal, UnreadableError
from handfoot.engine.melds import Meld, make_meld, rank_of
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Tally, tally_of
from handfoot.engine.state import Team, Way
from handfoot.engine.words import rank_plural
from handfoot.notation import supply
from handfoot.notation.cards import MOST_CHARACTERS, Wanted, parse_cards
from handfoot.pad.form import bands, field_groups, named_book_key
from handfoot.records.finished import Finished
from handfoot.records.position import colour_matters
from handfoot.tomlfile import quoted

Typed = Mapping[str, str]

MOST_COUNT = 999
MOST_POINTS = 99_999
_WAYS: Mapping[str, Way] = {"meld": "meld", "discard": "discard"}


class Entry(NamedTuple):
    tally: Tally
    counts: Mapping[str, int]
    errors: Mapping[str, str]  # by field. The entry cannot be scored while there are any.
    warnings: tuple[str, ...] = ()
    cards: Finished | None = None


def read_entry(typed: Typed, rules: Rules) -> Entry:
    return _read_entry(tuple(sorted(typed.items())), rules)


# Every keystroke sends the whole game, and all but one entry of it is as it was.
@lru_cache(maxsize=128)
def _read_entry(items: tuple[tuple[str, str], ...], rules: Rules) -> Entry:
    typed, counts, errors = dict(items), {}, {}
    is_cards = typed.get("mode") == "cards"
    for group in field_groups(rules):
        for field in group["fields"] if group["isAlways"] or not is_cards else ():
            try:
                counts[field["key"]] = read_number(typed.get(field["key"], ""), is_total="isTotal" in field)
            except InputError as error:
                errors[field["key"]] = f"{group['title'] if 'isTotal' in field else field['label']}: {error}"
    out = _WAYS.get(typed.get("out", ""))
    return _from_cards(typed, counts, errors, out, rules) if is_cards else _from_counts(counts, errors, out, rules)


def read_number(text: str, *, is_total: bool) -> int:
    """A total may be a sum, such as 120 + 85. Its sign is ignored, since the field says which way it counts."""
    plain = unicodedata.normalize("NFKC", text[:200]).strip()
    parts = [part.strip() for part in plain.lstrip("-−+").rstrip("+").split("+")] if is_total else [plain]
    most = MOST_POINTS if is_total else MOST_COUNT
    if any(not re.fullmatch(r"[0-9]{0,9}|[0-9]{1,3}[, ][0-9]{3}", part) for part in parts):
        raise UnreadableError(f"{quoted(text)} is not a whole number.")
    number = sum(int(re.sub(r"\D", "", part) or 0) for part in parts)
    if number > most:
        raise UnreadableError(f"{number:,} is more than the limit of {most:,}.")
    return number


def _from_counts(counts: Mapping[str, int], errors: Mapping[str, str], out: Way | None, rules: Rules) -> Entry:
    tally, warnings = Tally(out)._replace(**{key: n for key, n in counts.items() if key in Tally._fields}), []  # type: ignore[arg-type]
    tally = tally._replace(
        named_books=tuple(rank for rank in rules.bonus_of for _ in range(counts.get(named_book_key(rank), 0)))
    )
    for key, place in (("melded_points", "on the table"), ("left_points", "left")):
        by_value = sum(counts.get(band.key, 0) * band.value for band in bands(key, rules))
        if by_value and counts.get(key):
            warnings.append(f"The cards {place} are both counted and added up by hand. Both are being scored.")
        tally = tally._replace(**{key: by_value + counts.get(key, 0)})  # type: ignore[arg-type]
    melded = sum(counts.get(band.key, 0) for band in bands("melded_points", rules))
    in_books = tally.books.total * rules.book_size
    if in_books and not tally.melded_points:
        warnings.append("The cards on the table have not been counted. Those in books score too.")
    elif melded < in_books and not counts.get("melded_points"):
        warnings.append(f"The books alone hold {in_books} cards, and only {melded} are counted on the table.")
    return Entry(tally, counts, errors, tuple(warnings))


def _from_cards(
    typed: Typed, counts: Mapping[str, int], errors: dict[str, str], out: Way | None, rules: Rules
) -> Entry:
    lists: dict[str, list[list[Wanted]]] = {"melds": [], "left": [[]]}
    for key, title in (("melds", "Melds"), ("left", "Cards left")):
        try:
            text = typed.get(key, "")
            lists[key] = split_melds(text) if key == "melds" else [parse_cards(text)]
            for wanted in lists[key]:
                if colour_matters(wanted, rules, is_meld=key == "melds", is_left=key == "left"):
                    supply.require_colours(wanted)
        except InputError as error:
            errors[key] = f"{title}: {error}"
    *laid, left = supply.pick(lists["melds"] + lists["left"], rules.all_cards(4))
    melds = tuple(Meld(rank_of(cards), cards, count_in(cards, WILDS)) for cards in laid)
    threes = ("3H",) * counts.get("red_threes_laid", 0) + ("3S",) * counts.get("black_threes_laid", 0)
    team = Team(melds, 0, threes, counts.get("exact_cuts", 0))
    warnings = tuple(dict.fromkeys(_illegal(melds, rules)))
    return Entry(tally_of(team, left, out, rules), counts, errors, warnings, Finished(team, left, out))


def split_melds(text: str) -> list[list[Wanted]]:
    """A new line or a new rank starts a new meld. Wilds belong to the meld that they follow, or else the next."""
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"A list of cards may be {MOST_CHARACTERS:,} characters long at most.")
    melds: list[list[Wanted]] = []
    for line in text.splitlines():
        by_rank: dict[str, list[Wanted]] = {}
        rank = ""
        for wanted in parse_cards(line):
            if wanted.rank not in WILD_RANKS:
                rank = wanted.rank
                by_rank.setdefault(rank, by_rank.pop("", []))
            by_rank.setdefault(rank, []).append(wanted)
        melds += by_rank.values()
        if sum(map(len, melds)) > MOST_COUNT:
            raise UnreadableError(f"That is more than {MOST_COUNT} cards, which is the limit.")
    return melds


def _illegal(melds: tuple[Meld, ...], rules: Rules) -> Iterator[str]:
    for meld in melds:
        try:
            make_meld(meld.cards, rules)
        except Refusal as refusal:
            yield refusal.message.split(". ")[0].rstrip(".") + "." if refusal.rule != "wild-limit" else _too_wild(meld)
    for rank, count in Counter(meld.rank for meld in melds if not meld.is_book(rules)).items():
        if count > 1:
            yield f"A team has only one unfinished meld of {rank_plural(rank)}."


def _too_wild(meld: Meld) -> str:
    return f"The {rank_plural(meld.rank)} hold {meld.wilds} wilds, which is more than this house allows."


def cards_in(entry: Entry) -> Cards:
    if not entry.cards:
        return ()
    return tuple(card for meld in entry.cards.team.melds for card in meld.cards) + entry.cards.left
