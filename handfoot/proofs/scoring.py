"""Proofs of what a round scores."""

from functools import partial
from typing import Any

from handfoot.engine.books import Books
from handfoot.engine.cards import DECK, JOKER, NATURAL_RANKS
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import WILD, Meld, books_among
from handfoot.engine.scoring import Tally, score_round, score_tally
from handfoot.engine.state import Player, Way
from handfoot.proofs.proof import Found, OneOf, checks, finds
from handfoot.proofs.threes import is_laid_aside, melds_three, red_set, red_three_scores, unfinished_cost
from handfoot.proofs.trial import OPENED, Trial, meld
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.scoring import WHERE_CARDS_SCORE
from handfoot.subjects.statement import Claim, claim


def _clean(t: Trial) -> Meld:
    return meld(t.plain_ranks[0], t.book)


def _dirty(t: Trial) -> Meld:
    return meld(t.plain_ranks[0], t.book - 1, 1)


def _wild(t: Trial) -> Meld:
    return Meld(WILD, (JOKER, *meld(WILD, 0, t.book - 1).cards), t.book)


def _pure_bonuses(t: Trial) -> dict[str, int]:
    books = {rank: Meld(WILD, (card,) * t.book, t.book) for rank, card in (("2", "2S"), (JOKER, JOKER))}
    lines = {rank: t.lines([_clean(t), book]) for rank, book in books.items()}
    return {rank: found["pure_wild_books"] for rank, found in lines.items() if "pure_wild_books" in found}


def _wild_beside_clean(t: Trial) -> int:
    return t.bonus(_clean(t), _wild(t)) - t.bonus(_clean(t))


def _own_bonuses(t: Trial) -> dict[str, int]:
    lines = {rank: t.lines([meld(rank, t.book)]) for rank in NATURAL_RANKS}
    return {rank: found["named_books"] for rank, found in lines.items() if "named_books" in found}


def _named_lines(t: Trial) -> dict[str, int]:
    """Return what each name in the rulebook scores, provided that it scores as much again the second time."""
    names = (each.figures["name"] for each in STATEMENTS["named_lines"].claims(t.rules) if each.figures)
    scored = {name: [t.bonus(own_lines=((name, count),)) for count in (1, 2)] for name in names}
    return {name: once for name, (once, twice) in scored.items() if once and twice == 2 * once}


def _out_bonuses(t: Trial) -> list[tuple[int, ...]]:
    def bonus(way: Way, number: int) -> int:
        return t.bonus(out=way, number=number)

    return [t.by_round(partial(bonus, way)) for way in t.ways]


def _order(t: Trial, out: Way | None) -> list[str]:
    """Return the keys of the lines, when there is some of everything."""
    counts: dict[str, Any] = {name: 30 for name, default in Tally._field_defaults.items() if default == 0}
    tally = Tally(
        out,
        named_books=NATURAL_RANKS,
        pure_wild_books=tuple(_pure_bonuses(t)),
        own_lines=tuple((name, 1) for name in _named_lines(t)),
        **counts,
    )
    return list(dict.fromkeys(line.key for line in score_tally(tally, t.rules, 1).lines))


@finds
def order_of_counting(t: Trial) -> Found:
    order = _order(t, None)
    if "melded_points" not in order or set(order) <= {
        "melded_points",
        "unfinished_points",
        "black_threes_left",
        "left_points",
    }:
        return OneOf("cards_first", "base_first")
    return "cards_first" if order[0] == "melded_points" else "base_first"


@finds
def all_melds_count(t: Trial) -> Found:
    counted = t.lines([_clean(t), OPENED]).get("melded_points", 0)
    is_whole = t.card_signs == (1, 1) and counted == sum(map(t.worth, _clean(t).cards + OPENED.cards))
    return is_whole and t.score(left=DECK).total < 0


@finds
def cards_scored(t: Trial) -> Found:
    forms = {(1, 1): "all", (1, 0): "books", (1, -1): "books_less_unfinished", (0, 1): "unfinished", (0, 0): "none"}
    return forms[t.card_signs]


@finds
def unfinished_cards_score(t: Trial) -> Found:
    return t.card_signs[1] == 1


@finds
def named_lines(t: Trial) -> Found:
    lines = _named_lines(t).items()
    return [claim("bonus" if each > 0 else "fine", name=name, points=abs(each)) for name, each in lines] or "none"


@checks
def score_items(t: Trial, claims: list[Claim]) -> bool:
    each = {
        "clean_books": t.bonus(_clean(t)),
        "dirty_books": t.bonus(_dirty(t)),
        "wild_books": t.melds_wilds and _wild_beside_clean(t),
        "open_wild_melds": t.melds_wilds and t.bonus(meld(WILD, 0, t.least)),
        "exact_cuts": t.bonus(exact_cuts=1),
        "opened_first": t.bonus(opened_first=True),
        "red_threes_against": min(0, *(red_three_scores(t, (), number) for number in t.rounds)),
    }
    for colour, three in (("red", "3H"), ("black", "3S")):
        each[f"{colour}_threes_laid"] = is_laid_aside(t, three) and t.laid_bonus(three)
        each[f"{colour}_threes_in_open_melds"] = melds_three(t, three) and -unfinished_cost(t, three)
        each[f"{colour}_threes_left"] = -t.cost(three)
    found = [claim(key, points=points) for key, points in each.items() if points]
    found += [claim("named_books", rank=rank, points=points) for rank, points in _own_bonuses(t).items()]
    found += [claim("pure_wild_books", rank=rank, points=points) for rank, points in _pure_bonuses(t).items()]
    found += [claim("own_lines", name=name, points=points) for name, points in _named_lines(t).items()]
    found += [claim("left_points"), *([claim("unfinished_points")] if t.card_signs[1] < 0 else [])]
    if where := WHERE_CARDS_SCORE[t.card_signs[0] > 0, t.card_signs[1] > 0]:
        found.append(claim("melded_points", where=where))
    if is_laid_aside(t, "3H") and red_set(t):
        found.append(claim("red_three_set", **red_set(t)))
    if any(amounts := tuple(dict.fromkeys(sum(_out_bonuses(t), ())))):
        found.append(claim("out", amounts=amounts))
    told = list(dict.fromkeys(each.form for each in claims))
    orders = (_order(t, out) for out in (None, t.ways[0]))
    is_in_order = all(
        [key for key in order if key in told] == [key for key in told if key in order] for order in orders
    )
    return is_in_order and len(claims) == len(found) and all(each in claims for each in found)


@finds
def book_bonuses(t: Trial) -> Found:
    return claim("each", clean=t.bonus(_clean(t)), dirty=t.bonus(_dirty(t)))


@finds
def rank_bonuses(t: Trial) -> Found:
    return [claim("rank", rank=rank, points=t.bonus(meld(rank, t.book))) for rank in _own_bonuses(t)] or "none"


@finds
def bonus_books_wild(t: Trial) -> Found:
    if not (ranks := tuple(_own_bonuses(t))):
        return None
    books = [meld(rank, t.book - 1, 1) for rank in ranks]
    if not any("named_books" in t.lines([book]) for book in books):
        return "no"
    is_same = all(t.bonus(book) == _own_bonuses(t)[book.rank] for book in books)
    spare = books_missing(books_among([*books, *books, meld(ranks[0], t.book)], t.rules), 1, t.rules)
    is_apart = spare.by_kind == books_missing(Books(), 1, t.rules).by_kind
    return claim("yes", ranks=ranks) if is_same and is_apart else None


@finds
def pure_wild_book(t: Trial) -> Found:
    if not t.melds_wilds:
        return None
    return [claim("rank", rank=rank, points=points) for rank, points in _pure_bonuses(t).items()] or "same"


@finds
def bonus_books_clean(t: Trial) -> Found:
    return bonus_books_wild(t) == "no"


@finds
def bonus_and_cards(t: Trial) -> Found:
    total = t.lines([_dirty(t)]).get("dirty_books", 0) + sum(map(t.worth, _dirty(t).cards))
    return t.card_signs[0] == 1 and t.score([_dirty(t)]).total == total


@finds
def wild_book(t: Trial) -> Found:
    if not t.melds_wilds:
        return "none"
    points, alone, clean = _wild_beside_clean(t), t.bonus(_wild(t)), t.bonus(_clean(t))
    fitting = {points: claim("plain", points=points)}, {clean: claim("stands_in", points=points, instead=clean)}
    return OneOf(*(each[alone] for each in fitting if alone in each))


@finds
def unfinished_wild_meld(t: Trial) -> Found:
    if not t.melds_wilds:
        return None
    points = -t.bonus(meld(WILD, 0, t.least))
    cost, free = ("cost", "free") if t.card_signs[1] == 1 else ("penalty", "no_penalty")
    return claim(cost, points=points) if points else free


@finds
def only_one_stands_in(t: Trial) -> Found:
    points, both = _wild_beside_clean(t), t.bonus(_wild(t), _wild(t))
    fitting = {True: points + t.bonus(_clean(t)), False: 2 * points}
    return OneOf(*(stands_in for stands_in, total in fitting.items() if total == both)) if t.melds_wilds else False


@finds
def out_bonus(t: Trial) -> Found:
    bonuses = _out_bonuses(t)
    if len(set(bonuses)) > 1:
        return claim("by_way", **dict(zip(t.ways, bonuses, strict=True)))
    return claim("same", points=bonuses[0]) if any(bonuses[0]) else "none"


@finds
def leftovers_taken_off(t: Trial) -> Found:
    state = t.position(you=Player(("KS",), ("AS",), knee=("2S",)), others=Player((), ()), ours=())
    if score_round(state)[0].total != -sum(map(t.worth, ("KS", "AS", "2S"))):
        return None
    return "knee" if t.has_knee else "foot"


@finds
def winners_leftovers(t: Trial) -> Found:
    return not any(t.cost(card, t.ways[0]) for card in DECK)


@finds
def red_three_left(t: Trial) -> Found:
    lines = t.lines(left=("3H",))
    points, value = t.cost("3H"), -lines.get("left_points", 0)
    if not value:
        return claim("cost", points=points)
    return claim("in_two_parts", points=points, penalty=-lines.get("red_threes_left", 0), value=value)


@finds
def black_three_left(t: Trial) -> Found:
    return claim("cost", points=t.cost("3S")) if t.cost("3S") else "free"


@finds
def threes_forgiven(t: Trial) -> Found:
    return winners_leftovers(t)
