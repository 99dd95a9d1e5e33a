"""What search can find. Each entry carries its answer under every house, so that a result is itself the answer."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NotRequired, TypedDict

from handfoot.answers.question import Question
from handfoot.answers.questions import QUESTIONS
from handfoot.engine.rules import Rules
from handfoot.houses import CATALOGUE_IDS, is_main
from handfoot.houses.house import House
from handfoot.houses.replacing import replacing_notes, standing
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS, GLOSSARY, RULES, TOPICS
from handfoot.subjects.statement import Claim, Passage
from handfoot.views.answers import answer_for, as_answered
from handfoot.views.by_house import Houses
from handfoot.views.club_words import in_club_words, text_in_club_words
from handfoot.views.html import join
from handfoot.views.rules import house_note, passage_html, why_fold

_SUMMARY = "object"
_BONUS_BOOKS = "sevens-bonus"
_RELATED_RULES = 2
_MOST_ROUNDS_NAMED = 10


class Line(TypedDict):
    """A line of an answer's table, which leads the result when a question names one of its cues."""

    text: str
    cues: list[str]  # such as "round 3", "6 players", "card K" and "120 points"


class Wording(TypedDict):
    """What an entry says under one house."""

    text: str  # with none, the house has no such rule
    title: NotRequired[str]  # where the club's words change it
    note: NotRequired[str]  # the house's own, on a rule
    html: NotRequired[str]  # in full, for the first result
    lines: NotRequired[list[Line]]
    related: NotRequired[list[str]]  # the ids of rules
    bookCues: NotRequired[list[str]]  # such as "card 7", where it is the answer about that rank's books


class Entry(TypedDict):
    kind: str
    title: str
    url: str
    rule: str  # the id of the rule that settles it, if any does
    also: str  # more words to find it by
    names: NotRequired[list[str]]  # a house's. A question that is one of them finds it first.
    usual: Wording
    by: dict[str, Wording]  # by the id of each house that words it otherwise


def entry(kind: str, title: str, url: str, text: str, also: str = "", rule: str = "") -> Entry:
    """Returns an entry that reads the same in every house."""
    return {"kind": kind, "title": title, "url": url, "rule": rule, "also": also, "usual": {"text": text}, "by": {}}


def rule_entries(houses: Houses) -> Iterator[Entry]:
    """Yields the entries whose wording follows the house."""

    def by_house(found: Entry, word: Callable[[House], Wording]) -> Entry:
        usual, *others = (_retitled(word(house), found["title"], house) for house in houses)
        found["usual"] = usual
        found["by"] = {house.id: each for house, each in zip(houses[1:], others, strict=True) if each != usual}
        return found

    for question in QUESTIONS.values():
        found = entry("Question", question.text, f"questions/#{question.id}", "", rule=question.rule)
        yield by_house(found, partial(_answer, question))
    for rule in RULES.values():
        yield by_house(entry("Rule", rule.title, f"rules/#{rule.id}", "", rule.also, rule.id), partial(_rule, rule))


def _retitled(wording: Wording, title: str, house: House) -> Wording:
    theirs = text_in_club_words(title, house)
    return wording if theirs == title else {**wording, "title": theirs}


def house_entry(house: House) -> Entry:
    """Return the way to a house's own page, by any of its names."""
    known_as = f"Also called: {', '.join(house.also)}." if house.also else ""
    text = " ".join(filter(None, [house.tagline or house.about, known_as])) or f"The {house.name} rules."
    names = [house.name, *house.also, *([house.id] if house.id in CATALOGUE_IDS else [])]
    return {**entry("Page", house.name, f"houses/{house.id}/", text), "names": names}


def fixed_entries() -> Iterator[Entry]:
    """Yields the glossary's words, and each chapter with its rules' ids as `also`."""
    for term in GLOSSARY:
        also = f" Also called: {', '.join(term.also)}." if term.also else ""
        yield entry("Word", term.word, f"glossary/#{term.id}", term.meaning + also, " ".join(term.also), term.rule)
    for chapter in CHAPTERS:
        yield entry("Chapter", chapter.title, f"rules/#{chapter.id}", "", " ".join(rule.id for rule in chapter.rules))


def _answer(question: Question, house: House) -> Wording:
    words, instead = as_answered(question, house)
    custom = question.custom
    told = custom.rule if words and custom and custom.told_in(house.notes) and custom.rule not in instead else ""
    # A family's note may overrule the answer, so it goes wherever its rule's answers do.
    adds_note = not is_main(house) and question.rule not in (told, *instead)
    html = join(answer_for(question, house), house_note(question.rule, house) if adds_note else None)
    texts = [house.notes.get(told), text_in_club_words(words.words(), house), *(house.notes[rule] for rule in instead)]
    wording: Wording = {
        "text": " ".join(filter(None, texts)),
        "html": in_club_words(html, house),
        "lines": _lines(words, house),
        "related": _related(question.rule, words, house),
    }
    if question.id == _BONUS_BOOKS and house.rules.bonus_of:
        wording["bookCues"] = [f"card {rank}" for rank in house.rules.bonus_of]
    return wording


def _rule(rule: Rule, house: House) -> Wording:
    if not house.uses(rule):
        return {"text": ""}
    words = standing(rule.said(house.rules), house)
    instead = [] if rule.id in house.replaced else replacing_notes(rule.said(house.rules), house)
    noted = [each for each in (*instead, rule.id) if each in house.notes]
    html = join(passage_html(words), (house_note(each, house) for each in noted), why_fold(words, house, rule.id))
    return {
        "text": " ".join(
            filter(None, [text_in_club_words(words.words(), house), *(house.notes[each] for each in noted)])
        ),
        "note": house.notes.get(rule.id, ""),
        "html": in_club_words(html, house),
        "lines": _lines(words, house),
        "related": _related(rule.id, words, house),
    }


def _related(rule_id: str, words: Passage, house: House) -> list[str]:
    """Returns other rules: those that the words draw on, those that share answers with their rule, its neighbor."""
    (chapter,) = ([rule.id for rule in each.rules] for each in CHAPTERS if RULES[rule_id] in each.rules)
    neighbor = chapter[chapter.index(rule_id) - 1] if chapter[-1] == rule_id else chapter[chapter.index(rule_id) + 1]
    likeliest = [*_drawn_on(words), *(other for other, _ in _links(house.rules)[rule_id].most_common()), neighbor]
    others = (other for other in dict.fromkeys(likeliest) if other != rule_id)
    return [other for other in others if RULES[other].arises(house.rules)][:_RELATED_RULES]


def _drawn_on(words: Passage) -> list[str]:
    return [rule for said in words for rule in (said.statement.rule, *(TOPICS[each].rule for each in said.topic_ids))]


@lru_cache(maxsize=8)
def _links(rules: Rules) -> dict[str, Counter[str]]:
    """Returns, for each two rules, how many answers to one draw on the other."""
    links: dict[str, Counter[str]] = {rule_id: Counter() for rule_id in RULES}
    for question in QUESTIONS.values():
        for other in dict.fromkeys(_drawn_on(question.said(rules))):
            links[question.rule][other] += 1
            # The game's summary draws on most rules, and adds nothing to any.
            if question.rule != _SUMMARY:
                links[other][question.rule] += 1
    return links


def _lines(words: Passage, house: House) -> list[Line]:
    rows = words.worded_for("label")
    last = max((said.claim.figures["number"] for said in rows if said.claim.form in ("round", "onward")), default=0)
    return [
        {
            "text": text_in_club_words(f"{said.words.label}: {_figure(said.claim, said.words.figure)}", house),
            "cues": cues,
        }
        for said in rows
        if (cues := _cues(said.claim, last))
    ]


def _figure(claim: Claim, figure: str) -> str:
    """Returns the figure with its unit, which goes without saying only in a table."""
    return f"{figure} points" if "points" in claim.figures else figure


def _cues(claim: Claim, last_round: int) -> list[str]:
    figures = claim.figures
    cues = [f"{size} players" for size in figures.get("sizes", ())]
    cues += [f"card {rank}" for rank in figures.get("ranks", ())]
    if first := figures.get("number"):
        through = _MOST_ROUNDS_NAMED if claim.form == "onward" else first
        cues += [f"round {number}" for number in range(first, through + 1)]
        cues += ["last round"] if first == last_round else []
    if "points" in figures and (first or "total" in figures):
        cues.append(f"{figures['points']} points")
    return cues
