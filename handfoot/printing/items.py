"""The printed items."""

from handfoot.houses.house import House
from handfoot.printing.facts import Brief, key_to
from handfoot.printing.model import Document


def cheat_sheet(house: House) -> Document:
    b = Brief(house)
    sections = (
        *(b.setting_up(), b.turn(), b.opening(), b.melds(), b.books(), b.pile()),
        *(b.threes(), b.foot(), b.going_out(), b.values(), b.scoring()),
    )
    marks = "".join(fact.marks for section in sections for fact in section.facts)
    marks += "".join(figure.marks for section in sections for figure in section.figures)
    return Document("cheat-sheet", "Hand and Foot", house.name, sections, key_to(marks))
