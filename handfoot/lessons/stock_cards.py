"""Ready-made cards for lessons, made to measure for a house."""

from itertools import combinations, cycle, islice

from handfoot.engine.cards import JOKER, Cards
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.subjects.rulebook import claim_of
from handfoot.wording.pictures import of_rank

# Lessons meld aces, kings, queens and eights. These ranks never match them, and come at most in pairs up to 14 cards.
_ODD = ("4C", "9H", "6S", "JD", "5D", "10C", "7H", "4H", "9S", "6D", "JC", "5S", "10H", "7C")
_BOOK_RANKS = {"clean": ("J", "10", "9", "7", "6", "5", "4"), "dirty": ("4", "5", "6", "7", "9", "10", "J")}


def odd_cards(count: int) -> str:
    return " ".join(islice(cycle(_ODD), max(0, count)))


def books(rules: Rules, kind: str, count: int) -> str:
    """Return some books as text, with the semicolons between them that a list of melds splits at."""
    return "; ".join(_books(rules, kind, count))


def _books(rules: Rules, kind: str, count: int) -> list[str]:
    size = rules.smallest_book
    ranks = islice(cycle([rank for rank in _BOOK_RANKS[kind] if rank not in rules.bonus_of] or "J"), max(0, count))
    made = (
        (*of_rank(rank, size - 1), of_rank("2", n + 1)[n]) if kind == "dirty" else of_rank(rank, size)
        for n, rank in enumerate(ranks)
    )
    return list(map(" ".join, made))


def special_books(rules: Rules) -> str:
    """Return the books that the first round needs besides clean and dirty ones."""
    needed, size = rules.books_needed(1), rules.smallest_book
    jokers = [card for card in rules.deck if card == JOKER][:2]
    wild_books = [(*of_rank("2", size - len(jokers)), *jokers) for _ in range(needed.wild)]
    special = map(" ".join, [*wild_books, *(of_rank(rank, size) for rank in needed.named)])
    return "; ".join([*special, *_books(rules, "clean", needed.clean + needed.any_kind)[needed.clean :]])


def _lays(rules: Rules) -> list[tuple[Cards, ...]]:
    """Return ways of laying one, two or three melds, simplest first."""
    least = claim_of("smallest_meld", rules).figures
    size = least["size"]
    melds = [of_rank(rank, size + extra) for extra in (0, 1) for rank in ("K", "Q", "8", "A")]
    if size > least.get("naturals", size) and JOKER in rules.deck and most_wilds(size - 1, rules) != 0:
        melds += [(*of_rank(rank, size - 1), JOKER) for rank in ("Q", "A", "K")]
    lays = (lay for count in (1, 2, 3, 4) for lay in combinations(melds, count))
    # For a minimum so low that any of those melds would reach it alone.
    cheapest = (of_rank("5", size), of_rank("7", size))
    return [*(lay for lay in lays if len({meld[0] for meld in lay}) == len(lay)), cheapest]


def opening(rules: Rules, minimum: int) -> str:
    """Return two or more melds that reach the minimum together, and would not if any one were left out."""

    def is_just_enough(lay: tuple[Cards, ...]) -> bool:
        worths = list(map(rules.worth, lay))
        return len(lay) > 1 and sum(worths) >= minimum and (not minimum or sum(worths) - min(worths) < minimum)

    for lay in filter(is_just_enough, _lays(rules)):
        return ", ".join(map(" ".join, lay))
    raise ImpossibleError(f"No lesson hand comes to {minimum} in several melds.")


def too_little(rules: Rules, minimum: int) -> str:
    """Return the opening for that minimum, less its last meld."""
    return opening(rules, minimum).rpartition(", ")[0]
