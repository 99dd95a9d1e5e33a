"""Laying groups on a team's table: where each goes, and whether the team may open with them."""

from collections.abc import Sequence

from handfoot.engine.cards import WILDS, Cards, count_in
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import WILD, Meld, books_among, make_meld, rank_of
from handfoot.engine.moves import Group, Target
from handfoot.engine.rules import Rules
from handfoot.engine.words import cards_phrase, points, rank_plural

Melds = tuple[Meld, ...]


def lay_groups(melds: Melds, groups: Sequence[Group], rules: Rules) -> Melds:
    """The team's melds afterwards. Where a group goes is judged before the move, and wild limits after it."""
    added: dict[int, Cards] = {}
    started: dict[str, Cards] = {}
    for group in groups:
        if not group.cards:
            raise Refusal("melds", "Choose the cards that you want to lay.")
        rank = rank_of(group.cards)
        place = destination(melds, group, rank, rules)
        if place is None:
            started[rank] = started.get(rank, ()) + group.cards
        else:
            _check_addition(melds[place], group.cards, rank, rules)
            added[place] = added.get(place, ()) + group.cards
    after = list(melds)
    for place, cards in added.items():
        after[place] = make_meld(melds[place].cards + cards, rules)
    after += [_start(melds, rank, cards, rules) for rank, cards in started.items()]
    return tuple(after)


def opening_worth(melds: Melds, rules: Rules) -> int:
    worth = sum(rules.worth(meld.cards) for meld in melds)
    if not rules.opening_counts_books:
        return worth
    clean, dirty, wild, named = books_among(melds, rules)
    worth += clean * rules.clean_book_bonus + dirty * rules.dirty_book_bonus + wild * rules.wild_book_bonus
    return worth + sum(map(rules.bonus_of.__getitem__, named))


def check_opening(worth: int, round_number: int, score: int, rules: Rules, aside: str = "") -> None:
    """`aside` says which card was left out of the worth, if one was."""
    minimum = rules.opening_minimum(round_number, score)
    if worth < minimum:
        when = f"with a total of {points(score)}" if rules.opening_scores else f"in round {round_number}"
        raise Refusal("opening-minimum", f"These come to {worth}{aside}. You need {minimum} to open {when}.")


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
    """The place of the meld that the group joins, or None if it starts one."""
    target = group.target
    if target is None:
        return find_meld(melds, Target(rank), rules) if rules.second_meld == "never" else open_meld(melds, rank, rules)
    place = find_meld(melds, target, rules)
    starts_it = rank == target.rank and not target.kind and len(group.cards) >= rules.meld_size
    if place is not None or starts_it:
        return place
    if target.place is not None:
        missing = f"meld number {target.place + 1}"
    else:
        missing = f"{target.kind + ' book' if target.kind else 'meld'} of {rank_plural(target.rank)}"
    raise Refusal(
        "adding-to-melds",
        f"Your team has no {missing} on the table. Add to a meld that is there, "
        f"or start one with at least {rules.meld_size} cards laid together.",
    )


def _check_addition(meld: Meld, cards: Cards, rank: str, rules: Rules) -> None:
    name = rank_plural(meld.rank)
    if rank not in (meld.rank, WILD):
        fits = "wilds" if meld.rank == WILD else f"{name} and wilds"
        raise Refusal("adding-to-melds", f"You cannot add {cards_phrase(cards)} to the {name}. Only {fits} go there.")
    if meld.is_book(rules) and not book_takes_wilds(meld.kind, rules) and count_in(cards, WILDS):
        barred = "a book takes no more wilds" if rules.wilds_on_book == "none" else "a clean book takes no wilds"
        raise Refusal(
            "adding-to-books",
            f"The {name} are already a book, and {barred}. "
            f"Put the wild on a meld that has fewer than {rules.book_size} cards.",
        )


def _start(melds: Melds, rank: str, cards: Cards, rules: Rules) -> Meld:
    if len(cards) < rules.meld_size and rules.books_grow and any(meld.rank == rank for meld in melds):
        name = rank_plural(rank)
        raise Refusal(
            "adding-to-books",
            f"The {name} are already a book, and a second meld of {name} needs at least {rules.meld_size} cards. "
            f"To add {cards_phrase(cards)} to the book instead, name the book.",
        )
    return make_meld(cards, rules)
