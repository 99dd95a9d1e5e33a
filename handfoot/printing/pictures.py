"""Rules as pictures of cards. None is drawn where a note has replaced the rule that it shows."""

from collections.abc import Iterator

from handfoot.engine.books import Books
from handfoot.engine.cards import JOKER, SUITS, Cards
from handfoot.houses.house import House
from handfoot.printing.marks import marks_on
from handfoot.printing.model import FACE_DOWN, Figure, Heap
from handfoot.printing.telling import figure_of, standing
from handfoot.subjects.rulebook import form_of, said
from handfoot.wording.pictures import laid, smallest, whole_book
from handfoot.wording.words import capital, rank_plural

_DIRTY = "Has a wild. Black on top."
_BLOCKERS = {"3": ("3H", "3S"), "red-three": ("3H",), "black-three": ("3S",), "wild": ("2C",)}
_THREES_LEFT = {"red_threes_left": "3H", "black_threes_left": "3S"}
_MOST_STACKS = 5  # of one kind, past which one stands for them all
DRAW_PILE = Heap((FACE_DOWN,), "stack")
DISCARD_PILE = Heap(("9D",), "stack")


def fan(*cards: str) -> tuple[Heap, ...]:
    return (Heap(cards),)


def worth_of_cards(house: House) -> tuple[Figure, ...]:
    """Return each run of cards with its value. They share one mark, which `values_mark` gives."""
    return tuple(
        Figure(band.words.label, band.words.figure, fan(*_run(band.claim.figures["ranks"])))
        for band in standing("values_on_the_table", house)
    )


def values_mark(house: House) -> str:
    return marks_on(standing("values_on_the_table", house), house)


def bare_values(house: House) -> tuple[Figure, ...]:
    """Return the cards' values without their names, for a tight space."""
    return tuple(each._replace(label="", value=each.value + values_mark(house)) for each in worth_of_cards(house))


def _run(ranks: tuple[str, ...]) -> Cards:
    return tuple(rank if rank == JOKER else rank + SUITS[n % len(SUITS)] for n, rank in enumerate(ranks))


def threes_left(house: House) -> tuple[Figure, ...]:
    lines = (line for line in standing("score_items", house) if line.claim.form in _THREES_LEFT)
    return tuple(figure_of(line, house)._replace(picture=fan(_THREES_LEFT[line.claim.form])) for line in lines)


def _plain_ranks(house: House) -> tuple[str, ...]:
    """Return a rank for a clean book and one for a dirty one, neither with a bonus of its own."""
    special = {line.claim.figures.get("rank") for line in said("score_items", house.rules)}
    return tuple(next((rank for rank in liked if rank not in special), "") for liked in ("KQJA987654", "9865JQAK74"))


def books(house: House) -> tuple[Figure, ...]:
    """Return each kind of book that the engine allows, with its bonus. The card that goes on top is the last."""
    r, (clean, dirty) = house.rules, _plain_ranks(house)
    if "books" in house.replaced or not clean:
        return ()
    kinds = (
        ("clean_books", "books", "Clean book", (*whole_book(clean, r)[1:], f"{clean}H"), "No wilds. Red on top."),
        ("dirty_books", "wild-limit", "Dirty book", (JOKER, *whole_book(dirty, r)[2:], f"{dirty}C"), _DIRTY),
        ("wild_books", "wild-melds", "Wild book", (*whole_book("2", r)[1:], JOKER), "All wilds."),
    )
    lines = {line.claim.form: figure_of(line, house) for line in standing("score_items", house)}
    return tuple(
        lines.get(key, Figure(label))._replace(picture=fan(*played.groups[0]), caption=caption)
        for key, rule, label, cards, caption in kinds
        if (played := laid(r, cards)).allowed and house.replaced.isdisjoint((rule, "wild-cards"))
    )


def books_needed(house: House, *, in_round_one: bool = False) -> tuple[Figure, ...]:
    """Return the books that it takes to go out, as they lie on the table. They must be the same in every round."""
    is_fixed = form_of("books_to_go_out", house.rules) == "fixed"
    first = standing("books_in_round_one", house)
    is_shown = first and (is_fixed or in_round_one) and "books" not in house.replaced
    return tuple(_stacks(first[0].claim.figures["books"], house)) if is_shown else ()


def _stacks(needed: Books, house: House) -> Iterator[Figure]:
    clean, dirty = _plain_ranks(house)
    tops = {"clean": clean and f"{clean}H", "dirty": dirty and f"{dirty}C", "wild": "2S"}
    for kind, count in (needed.by_kind | {"of any kind": needed.any_kind}).items():
        stack = Heap((tops.get(kind) or FACE_DOWN,), "stack")
        if count:
            yield Figure(f"{count} {kind}", picture=(stack,) * (count if count <= _MOST_STACKS else 1))
    for rank in needed.named:
        yield Figure(capital(rank_plural(rank)), picture=(Heap((rank + "H",), "stack"),))


def pile(house: House) -> tuple[Figure, ...]:
    """Return how much of the pile is taken, the pair that it takes, and the cards that block it."""
    if not (house.rules.has_pile and house.replaced.isdisjoint(("taking-the-pile",))):
        return ()
    taken = standing("pile_taken", house)
    shown = [Figure(taken.words("card") + marks_on(taken, house), picture=(DISCARD_PILE,))]
    if standing("top_card_needs", house) and form_of("top_card_needs", house.rules) == "pair":
        shown.append(Figure("Your pair", picture=fan("9S", "9H")))
    kinds = [kind for words in standing("blockers", house) for kind in words.claim.figures.get("kinds", ())]
    if blockers := tuple(card for kind in kinds for card in _BLOCKERS[kind]):
        shown.append(Figure("Blocked", picture=(Heap(blockers, "barred"),)))
    return tuple(shown)


def meld(house: House) -> tuple[Heap, ...]:
    return () if "melds" in house.replaced else fan(*smallest("8", house.rules))
