"""The cheat sheet's sections: the short form of every statement that has one."""

from itertools import accumulate

from handfoot.engine.cards import JOKER, Cards
from handfoot.houses import is_built_in
from handfoot.houses.house import House
from handfoot.printing.marks import fact_of, figures_of
from handfoot.printing.model import Column, Example, Fact, Section
from handfoot.subjects.rulebook import claim_of, said
from handfoot.wording.pictures import of_rank

_MOST_NOTES = 260  # characters


def _section(house: House, title: str, *points: str, table: str = "") -> Section:
    """Return a section. Each point is the ids of the rules or statements that share a bullet."""
    facts = (fact_of(said(ids, house.rules), "short", house) for ids in points)
    return Section(title, tuple(fact for fact in facts if fact.text), figures_of(said(table, house.rules), house))


def cheat_sections(house: House) -> Column:
    foot = "The foot" if claim_of("knee", house.rules).form == "none" else "The knee and foot"
    ending = ("last-card", "partner-in-foot", "asking", "round-end empty-stock", "keep-two-cards")
    # Where the books have a table, their bullet leads into it.
    going_out = (*ending, "going-out") if said("books_by_round", house.rules) else ("going-out", *ending)
    sections = (
        _section(house, "Setting up", "players decks", "deal exact-cut", "first-turn"),
        _section(house, "A turn", "draw", "turn", "discard")._replace(style="steps"),
        _section(house, "Opening (going down)", "opening-minimum", table="opening-minimum"),
        _section(house, "Melds and wilds", "melds", "wild-cards wild-limit", "wild-melds"),
        _section(house, "Books", "books", "adding-to-books", "adding-to-melds")._replace(examples=_books(house)),
        _section(house, "Picking up the pile", "taking-the-pile", "pile-pair", "blocked-pile", "pile-before-opening"),
        _section(house, "3s", "melding-threes", "red-threes", "threes-left"),
        _section(house, foot, "stack_earned keep_two_until_earned", "knee_comes_first", "melding_in", "discarding_in"),
        _section(house, "Going out", *going_out, table="going-out"),
        card_values(house),
        _section(house, "Scoring", "game-end", "going-out-bonus", "wild-book-bonus", "leftovers", table="scoring"),
        _notes(house),
    )
    return tuple(section for section in sections if section.facts or section.figures)


def _books(house: House) -> tuple[Example, ...]:
    size = claim_of("book", house.rules).figures["size"]
    clean = Example((*of_rank("K", size - 1), "KH"), "Clean: no wilds, red on top")
    dirty = Example(("2H", *of_rank("9", size - 2), "9C"), "Dirty: wilds, black on top")
    return (clean, dirty) if claim_of("wilds_stand_in", house.rules).form == "yes" else (clean,)


def card_values(house: House) -> Section:
    bands = said("values_on_the_table", house.rules)
    figures = zip(figures_of(bands, house), bands, strict=True)
    return Section(
        "Card values",
        figures=tuple(line._replace(cards=_samples(band.claim.figures["ranks"])) for line, band in figures),
    )


def _samples(ranks: tuple[str, ...]) -> Cards:
    ends = dict.fromkeys((ranks[0], ranks[-1]))
    return tuple(rank if rank == JOKER else rank + suit for rank, suit in zip(ends, "SH", strict=False))


def _notes(house: House) -> Section:
    """Return a family's own notes. Longer ones are left to the booklet, so that the sheet still fits."""
    notes = [] if is_built_in(house) else list(house.notes.values())
    fitting = [note for note, length in zip(notes, accumulate(map(len, notes)), strict=True) if length <= _MOST_NOTES]
    if len(fitting) < len(notes):
        fitting.append("There’s more in the rules booklet.")
    return Section("House notes", tuple(map(Fact, fitting)))
