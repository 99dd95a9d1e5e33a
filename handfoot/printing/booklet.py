"""The rules booklet: every rule that the house has a use for, in full."""

from handfoot.houses.house import House
from handfoot.printing import pictures
from handfoot.printing.model import Band, Fact, Figure, Heap, Section
from handfoot.printing.telling import figures_of, marked, note_on, standing
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS
from handfoot.wording.rule_pictures import pictures_of


def _pictures(rule_id: str, house: House) -> tuple[Figure, ...]:
    if rule_id == "melds" and house.replaced.isdisjoint(("melds", "wild-cards", "wild-limit")):
        return tuple(
            Figure(each.caption, picture=pictures.fan(*each.groups[0]))
            if each.allowed
            else Figure("Not a meld.", picture=(Heap(each.groups[0], "barred"),))
            for each in pictures_of(rule_id, house.rules)
        )
    if rule_id == "card-values":
        mark = pictures.values_mark(house)
        return tuple(each._replace(label=each.label + mark) for each in pictures.worth_of_cards(house))
    return pictures.books(house) if rule_id == "books" else ()


def _section(rule: Rule, house: House, chapter: str) -> Section:
    words = standing(rule.id, house)
    facts = [Fact(marked(words, "text", house))]
    if rule.id in house.notes:
        facts.append(note_on(rule.id, house, is_under_title=True))
    figures = _pictures(rule.id, house) or figures_of(words, house)
    return Section(rule.title, tuple(fact for fact in facts if fact.text), figures, style="rule", chapter=chapter)


def all_rules(house: House) -> Band:
    used = ((chapter.title, list(filter(house.uses, chapter.rules))) for chapter in CHAPTERS)
    sections = (_section(rule, house, "" if n else title) for title, rules in used for n, rule in enumerate(rules))
    return Band(tuple(sections), 2, is_in_order=True)
