"""The table card and the table tent: the cheat sheet's figures without its sentences."""

from collections.abc import Iterable
from textwrap import wrap

from handfoot.houses.house import House
from handfoot.printing import cheat_sheet, pictures
from handfoot.printing.cheat_sheet import band
from handfoot.printing.marks import marks_on
from handfoot.printing.model import Fact, Figure, Section, Side, Verbatim
from handfoot.printing.telling import figures_of, marked, replacements, standing
from handfoot.subjects.rulebook import RULES, TOPICS, form_of

_REMINDERS = {
    "Hand and foot": "stack_sizes",
    "Knee": "knee",
    "Draw": "cards_drawn",
    "Pile": "pile_taken top_card_needs",
    "Blocked by": "blockers",
    "Most wilds": "wild_cap wilds_to_naturals",
    "Cards in a book": "book",
}
_ON_THE_TENT = "opening-minimum going-out taking-the-pile pile-pair blocked-pile card-values threes-left"
_LONGEST_PARAGRAPH = 250  # letters. A small face can end between paragraphs, but not within one.


def _figures(labeled: dict[str, str], house: House) -> tuple[Figure, ...]:
    told = ((label, standing(ids, house).worded_for("card")) for label, ids in labeled.items())
    return tuple(
        Figure(label + marks_on(words, house), ", ".join(words.parts("card"))) for label, words in told if words
    )


def _own_rules(rule_ids: Iterable[str], house: House) -> Section:
    paragraphs = []
    for note in replacements(rule_ids, house):
        pieces = [Fact(Verbatim(piece), is_note=True) for piece in wrap(note.text, _LONGEST_PARAGRAPH)]
        pieces[0] = pieces[0]._replace(lead=note.lead)
        pieces[-1] = pieces[-1]._replace(aside=note.aside)
        paragraphs += pieces
    return Section("", tuple(paragraphs), style="prose")


def _targets(house: House) -> tuple[Section, ...]:
    """Return what it takes to open and to go out, in as few lines as will hold it."""
    minimums, books = standing("minimum_by_round", house), standing("books_by_round", house)
    if books and minimums.parts("label") == books.parts("label"):
        lines = (
            Figure(f"{least.words.card}: {least.words.figure}{marks_on([least, needed], house)}", needed.words.figure)
            for least, needed in zip(minimums, books, strict=True)
        )
        return (Section("To open, and to go out", figures=tuple(lines)),)
    opening = figures_of(standing("opening-minimum", house), house) or _figures({"Minimum": "minimums"}, house)
    going_out = figures_of(books, house) or _figures({"Books": "books_to_go_out"}, house)
    title = "To open, by your team’s score" if form_of("minimums", house.rules) == "by_total" else "To open"
    return Section(title, figures=opening), Section("To go out", figures=going_out)


def card_sides(house: House) -> tuple[Side, ...]:
    # A rare rule is what a guest most needs to be told.
    rare = {topic.label: topic.id for topic in TOPICS.values() if topic.usual and topic.id not in _REMINDERS.values()}
    front = (*_targets(house), Section("In play", figures=_figures(_REMINDERS | rare, house)))
    cautions = marked(standing("bonus_books_clean bonus_books_wild leftovers", house), "short", house)
    lines = figures_of(standing("score_items", house), house)
    back = (
        Section("", tiles=pictures.bare_values(house)),
        Section("", (Fact(cautions),) if cautions else (), lines, style="prose"),
        _own_rules(RULES, house),
    )
    return tuple(map(band, front)), tuple(map(band, back))


def tent_side(house: House) -> Side:
    """Return what both faces show, to be read from across the table."""

    def brief(section: Section, ids: str) -> Section:
        words = marked(standing(ids, house), "short", house)
        return section._replace(facts=(Fact(words),) if words else ())

    going_out = cheat_sheet.going_out(house)
    going_out = brief(going_out, "" if going_out.figures else "going-out")
    pile = brief(cheat_sheet.pile(house), "pile_taken pile-pair blocked-pile")
    return (
        band(brief(cheat_sheet.opening(house), "opening-minimum")),
        band(going_out._replace(style="prose"), pile._replace(style="prose"), columns=2),
        band(brief(cheat_sheet.worth_of_cards(house), "")),
        band(_own_rules(_ON_THE_TENT.split(), house)),
    )
