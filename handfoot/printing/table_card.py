"""The table card: the cheat sheet's figures without its sentences."""

from handfoot.houses.house import House
from handfoot.printing.cheat_sheet import card_values
from handfoot.printing.marks import fact_of, figures_of, marks_on
from handfoot.printing.model import Column, Figure, Section
from handfoot.subjects.rulebook import TOPICS, claim_of, said

_REMINDERS = {
    "Hand and foot": "stack_sizes",
    "Knee": "knee",
    "Draw": "cards_drawn",
    "Pile": "pile_taken top_card_needs",
    "Blocked by": "blockers",
    "Most wilds": "wild_cap wilds_to_naturals",
    "Cards in a book": "book",
}


def _figure(label: str, ids: str, house: House) -> Figure:
    words = said(ids, house.rules).worded_for("card")
    return Figure(label, ", ".join(words.parts("card")), marks_on(words, house))


def front(house: House) -> Column:
    # A rare rule is what a guest most needs to be told.
    rare = {topic.label: topic.id for topic in TOPICS.values() if topic.usual and topic.id not in _REMINDERS.values()}
    reminders = (_figure(label, ids, house) for label, ids in (_REMINDERS | rare).items())
    return Section("", figures=tuple(figure for figure in reminders if figure.value)), *_targets(house)


def _targets(house: House) -> Column:
    """Return what it takes to open and to go out, in as few lines as will hold it."""
    minimums, books = said("minimum_by_round", house.rules), said("books_by_round", house.rules)
    if books and [each.words.label for each in minimums] == [each.words.label for each in books]:
        lines = (
            Figure(f"{least.words.card}: {least.words.figure}", needed.words.figure, marks_on([least, needed], house))
            for least, needed in zip(minimums, books, strict=True)
        )
        return (Section("To open, and to go out", figures=tuple(lines)),)
    opening = figures_of(said("opening-minimum", house.rules), house) or (_figure("Minimum", "minimums", house),)
    going_out = figures_of(books, house) or (_figure("Books", "books_to_go_out", house),)
    title = "To open, by your team’s score" if claim_of("minimums", house.rules).form == "by_total" else "To open"
    return Section(title, figures=opening), Section("To go out", figures=going_out)


def back(house: House) -> Column:
    lines = figures_of(said("score_items", house.rules), house)
    leftovers = fact_of(said("leftovers", house.rules), "short", house)
    # There is room for a heading or for that sentence, but not always for both.
    scoring = Section("", (leftovers,), lines, style="prose") if leftovers.text else Section("Scoring", figures=lines)
    return card_values(house)._replace(title=""), scoring
