"""Figures as short phrases and small tables, shared by the rules, the comparison and the printed sheets."""

from itertools import groupby

from handfoot.engine.books import books_phrase
from handfoot.engine.cards import JOKER, VALUED_RANKS
from handfoot.engine.rules import Rules
from handfoot.engine.words import RANK_NAMES, capital, counted, listed, points, rank_plural, with_article

Rows = list[tuple[str, str]]


def minus(amount: int) -> str:
    return points(-amount)


def has_pile(r: Rules) -> bool:
    return r.pile_pickup != "never"


def has_minimum(r: Rules) -> bool:
    return any(r.opening_minimums)


def needs_books(r: Rules) -> bool:
    return any(r.clean_books_needed + r.dirty_books_needed + r.wild_books_needed + r.bonus_books_needed)


def round_labels(r: Rules, entries: int) -> list[str]:
    """A label for each round of a game. A race has no last round, so it gets as many as there are entries."""
    if r.target_score:
        return [f"Round {n}" + (" on" if n == entries else "") for n in range(1, entries + 1)]
    return [f"Round {n}" + (" (optional)" if n > r.rounds else "") for n in range(1, r.last_round + 1)]


def minimum_rows(r: Rules) -> Rows:
    """No rows when the minimum never changes."""
    if len(set(r.opening_minimums[: None if r.opening_scores else r.last_round])) == 1:
        return []
    if r.opening_scores:
        labels = [f"Under {points(r.opening_scores[0])}", *(f"From {points(step)}" for step in r.opening_scores)]
        return [(label, str(minimum)) for label, minimum in zip(labels, r.least_openings, strict=True)]
    labels = round_labels(r, len(r.opening_minimums))
    return [(label, str(r.opening_minimum(n, 0))) for n, label in enumerate(labels, 1)]


def minimums_brief(r: Rules) -> str:
    rows = minimum_rows(r)
    if not rows:
        return str(r.least_openings[0] or "None")
    if r.opening_scores:
        return "; ".join([rows[0][1], *(f"{minimum} {label.lower()}" for label, minimum in rows[1:])])
    return ", ".join(f"({minimum})" if "optional" in label else minimum for label, minimum in rows)


def books_for(r: Rules, round_number: int) -> str:
    """For example "2 clean books and 2 dirty books"."""
    return books_phrase(r.books_needed(round_number)) or "no books"


def books_short(r: Rules, round_number: int) -> str:
    """For example "2 clean + 2 dirty"."""
    return (
        books_for(r, round_number)
        .replace("a book of ", "")
        .replace(" books", "")
        .replace(" book", "")
        .replace(" and ", " + ")
        .replace(", ", " + ")
    )


def books_rows(r: Rules) -> Rows:
    """No rows when every round needs the same books."""
    labels = round_labels(r, max(map(len, (r.clean_books_needed, r.dirty_books_needed, r.wild_books_needed))))
    rows = [(label, books_short(r, n)) for n, label in enumerate(labels, 1)]
    return rows if len({books for _, books in rows}) > 1 else []


def books_brief(r: Rules) -> str:
    if not (rows := books_rows(r)):
        return books_short(r, 1) if needs_books(r) else "None"
    spans = [
        (books, [n for n, _ in rounds]) for books, rounds in groupby(enumerate(rows, 1), key=lambda row: row[1][1])
    ]
    return "; ".join(f"{books} in round{'s' * (len(ns) > 1)} {listed(map(str, ns))}" for books, ns in spans)


def value_bands(r: Rules) -> list[tuple[tuple[str, ...], int]]:
    """Neighbouring ranks of equal value, dearest first. Threes are included where they can be melded."""
    values = list(zip(VALUED_RANKS, r.card_values, strict=True))
    if r.threes_meld != "none":
        values.insert(0, ("3", r.three_value))
    bands = groupby(values, key=lambda pair: (pair[1], pair[0] in ("A", "2"), pair[0] == JOKER))
    found = [(tuple(rank for rank, _ in band), key[0]) for key, band in bands]
    return [band for band in reversed(found) if r.jokers or band[0] != (JOKER,)]


def band_name(ranks: tuple[str, ...]) -> str:
    if len(ranks) > 2:
        return f"{capital(rank_plural(ranks[0]))} to {rank_plural(ranks[-1])}"
    return capital(listed(map(rank_plural, ranks)))


def band_short(ranks: tuple[str, ...]) -> str:
    return f"{ranks[0]}–{ranks[-1]}" if len(ranks) > 2 else ", ".join(ranks).replace(JOKER, "Joker")


def value_rows(r: Rules) -> Rows:
    return [(band_name(ranks), str(value)) for ranks, value in value_bands(r)]


def deck_rows(r: Rules) -> Rows:
    """No rows when every table uses the same decks."""
    spans = [(decks, list(sizes)) for decks, sizes in groupby(sorted(r.table_sizes), key=r.decks_for)]
    rows = [(f"{listed(map(str, sizes), 'or')} players", f"{decks} decks") for decks, sizes in spans]
    return rows if len(rows) > 1 else []


def table_sizes(r: Rules) -> str:
    sizes = sorted(set(r.table_sizes))
    is_a_run = len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1
    return f"{sizes[0]} to {sizes[-1]}" if is_a_run else listed(map(str, sizes), "or")


def blockers(r: Rules) -> str:
    """What blocks the pile, such as "a three or a wild". Empty when nothing does."""
    three = {"any": "a three", "black": "a black three", "red": "a red three", "none": ""}[r.three_blocks]
    return " or ".join(filter(None, (three, "a wild" if r.wild_blocks else "")))


def game_length(r: Rules) -> str:
    if r.target_score:
        return f"First to {points(r.target_score)}"
    return f"{r.rounds} round{'s' * (r.rounds > 1)}" + (", and one more if you like" if r.extra_round else "")


def by_round(series: tuple[int, ...]) -> str:
    """For example "2", or "2, 3, then 4 by round"."""
    values = list(series)
    while values[1:] and values[-1] == values[-2]:
        values.pop()
    *earlier, last = map(points, values)
    return f"{', '.join(earlier)}, then {last} by round" if earlier else last


def draw_text(r: Rules) -> str:
    """For example "2 cards"."""
    if len(set(r.draw)) == 1:
        return counted(r.draw[0], "card")
    return f"{counted(r.draw[0], 'card')} in the first round ({by_round(r.draw)})"


def earned_stack(r: Rules) -> str:
    return "knee" if r.knee_size else "foot"


def refused_first_cards(r: Rules) -> str:
    names = (with_article(RANK_NAMES.get(kind, kind.replace("-", " "))) for kind in r.first_card_refused)
    return listed(names, "or")


def bonus_books(r: Rules) -> str:
    return "; ".join(f"{capital(rank_plural(rank))}: {points(bonus)}" for rank, bonus in r.bonus_of.items())
