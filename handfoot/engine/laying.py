"""Laying groups on a team's table: where each goes, and whether the team may open with them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from handfoot.engine.cards import WILDS, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import WILD, Meld, count_books, meld_of, rank_of
from handfoot.engine.moves import Group, Target
from handfoot.engine.rules import Rules

Melds = tuple[Meld, ...]


def lay_groups(melds: Melds, groups: Sequence[Group], rules: Rules) -> Melds:
    """Return the team's melds afterward. Where a group goes is judged before the move, and wild limits after it."""
    added: dict[int, Cards] = {}
    started: dict[str, Cards] = {}
    for group in groups:
        if not group.cards:
            raise Refusal("melds", code="nothing-chosen")
        rank = rank_of(group.cards)
        place = destination(melds, group, rank, rules)
        if place is None:
            started[rank] = started.get(rank, ()) + group.cards
        else:
            _check_addition(melds[place], group.cards, rank, rules)
            added[place] = added.get(place, ()) + group.cards
    after = list(melds)
    for place, cards in added.items():
        after[place] = meld_of(melds[place].rank, melds[place].cards + cards, rules)
    after += [_start(melds, rank, cards, rules) for rank, cards in started.items()]
    return tuple(after)


def opening_worth(melds: Melds, rules: Rules, already: Melds = ()) -> int:
    """Return what the melds count toward opening, less what a partner had `already` laid of them."""
    if already:
        return opening_worth(melds, rules) - opening_worth(already, rules)
    books = ((meld.rank, meld.wilds) for meld in melds if meld.is_book(rules))
    return sum(rules.worth(meld.cards) for meld in melds) + opening_bonus(books, rules)


def opening_bonus(books: Iterable[tuple[str, int]], rules: Rules) -> int:
    """Return what these books add to an opening, beyond their cards. Each is its rank, and how many wilds it holds."""
    if not rules.opening_counts_books:
        return 0
    made, bonus = count_books(books, rules), rules.book_bonus
    return sum(bonus[kind] * count for kind, count in made.by_kind.items()) + sum(bonus[rank] for rank in made.named)


def surplus_melds(melds: Sequence[Meld], rules: Rules) -> Iterator[Refusal]:
    """Yield a refusal for each rank of which no play could have left a team so many melds."""
    unfinished = Counter(meld.rank for meld in melds if not meld.is_book(rules))
    for rank, count in Counter(meld.rank for meld in melds).items():
        if unfinished[rank] > 1:
            yield Refusal("adding-to-melds", code="two-unfinished-melds", rank=rank)
        elif count > 1 and not rules.allows_second_meld:
            yield Refusal("adding-to-books", code="second-meld", rank=rank)


def check_opening(worth: int, round_number: int, score: int, rules: Rules, is_top_left_out: bool = False) -> None:
    minimum = rules.opening_minimum(round_number, score)
    if worth < minimum:
        raise Refusal(
            "opening-minimum",
            code="short-of-opening",
            worth=worth,
            minimum=minimum,
            is_top_left_out=is_top_left_out,
            number=round_number,
            total=score if rules.opening_scores else None,
        )


def find_meld(melds: Melds, target: Target, rules: Rules) -> int | None:
    if target.place is not None:
        return target.place if 0 <= target.place < len(melds) else None
    fitting = [n for n, meld in enumerate(melds) if meld.rank == target.rank and target.kind in ("", meld.kind)]

    def preference(place: int) -> tuple[bool, bool, int]:
        # "To kings" means the open meld first; "to clean kings" means the book first. A clean book is spared.
        meld = melds[place]
        return meld.is_book(rules) != bool(target.kind), meld.kind == "clean", meld.wilds

    return min(fitting, key=preference, default=None)


def open_meld(melds: Melds, rank: str, rules: Rules) -> int | None:
    for place, meld in enumerate(melds):
        if meld.rank == rank and len(meld.cards) < rules.book_size:
            return place
    return None


def book_takes_wilds(kind: str, rules: Rules) -> bool:
    return kind == WILD or rules.wilds_on_book in ("any", kind)


def destination(melds: Melds, group: Group, rank: str, rules: Rules) -> int | None:
    """Return the place of the meld that the group joins, or None if it starts one."""
    target = group.target
    if target is None:
        return open_meld(melds, rank, rules) if rules.allows_second_meld else find_meld(melds, Target(rank), rules)
    place = find_meld(melds, target, rules)
    starts_it = rank == target.rank and not target.kind and len(group.cards) >= rules.meld_size
    if place is not None or starts_it:
        return place
    if target.place is not None:
        raise Refusal("adding-to-melds", code="no-meld-there", place=target.place, least=rules.meld_size)
    if target.kind:
        raise Refusal("adding-to-melds", code="no-such-book", rank=target.rank, kind=target.kind, least=rules.meld_size)
    raise Refusal("adding-to-melds", code="no-such-meld", rank=target.rank, least=rules.meld_size)


def _check_addition(meld: Meld, cards: Cards, rank: str, rules: Rules) -> None:
    if rank not in (meld.rank, WILD):
        if meld.rank == WILD:
            raise Refusal("adding-to-melds", code="naturals-on-wilds", cards=cards)
        raise Refusal("adding-to-melds", code="wrong-rank", cards=cards, rank=meld.rank)
    if not WILDS.isdisjoint(cards) and meld.is_book(rules) and not book_takes_wilds(meld.kind, rules):
        if rules.wilds_on_book == "none":
            raise Refusal("adding-to-books", code="wild-on-book", rank=meld.rank, size=rules.book_size)
        raise Refusal("adding-to-books", code="wild-on-clean-book", rank=meld.rank, size=rules.book_size)


def _start(melds: Melds, rank: str, cards: Cards, rules: Rules) -> Meld:
    if len(cards) < rules.meld_size and rules.books_grow and any(meld.rank == rank for meld in melds):
        raise Refusal("adding-to-books", code="second-meld-too-small", cards=cards, rank=rank, least=rules.meld_size)
    return meld_of(rank, cards, rules)
