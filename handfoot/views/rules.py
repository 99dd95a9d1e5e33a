"""The rules: under tabs, or for one house."""

from dataclasses import replace

from handfoot.answers.questions import BY_RULE
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.rules import Rules
from handfoot.houses import DEFAULT_HOUSE, HOUSE_IDS, built_in, is_main
from handfoot.houses.house import House
from handfoot.houses.replacing import replacing_notes, standing
from handfoot.houses.sources import Remark, inheritance, remarks_on
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import differences, topics_of
from handfoot.subjects.statement import Passage, Topic
from handfoot.views import votes
from handfoot.views.by_house import Houses, for_each, in_chosen_words, tabs
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Html, classes_if, figures_table, join, rule_link, tag, with_figures
from handfoot.views.strips import strip_for
from handfoot.wording.words import counted

# In characters. Anything longer fills a phone's screen, so it is set out a step at a time.
_LONGEST_PARAGRAPH = 330
_MOST_ACROSS, _LONGEST_LABEL, _LONGEST_FIGURE = 5, 20, 8
# Its figures are written under its cards.
_PICTURED_TABLE = "card-values"


def rule_in_tabs(rule: Rule, houses: Houses) -> Html:
    """Return the rule for whichever house is chosen. It has tabs only if some house differs."""
    if differing := [house.id for house in houses if _differences(rule, house) or _has_replacement(rule, house)]:
        body = tabs(houses, rule.id, differing, lambda house: rule_for(rule, house))
    else:
        body = join(
            for_each(houses, lambda house: _statement(rule, house.rules)),
            for_each(houses, lambda house: strip_for(rule.id, house.rules)),
            for_each(houses, lambda house: house_note(rule.id, house)),
        )
    return tag("div.rule", body, _folds(rule, houses), data_unused_by=" ".join(left_out_by(rule, houses)) or None)


def rule_with_folds(rule: Rule, house: House) -> Html:
    return tag("div.rule", in_club_words(rule_for(rule, house), house), _folds(rule, [house]))


def left_out_by(rule: Rule, houses: Houses) -> list[str]:
    """Return the ids of the houses that have no use for the rule."""
    return [house.id for house in houses if not house.uses(rule)]


def rule_for(rule: Rule, house: House) -> Html:
    words = rule.said(house.rules)
    if rule.id in house.replaced:
        return house_note(rule.id, house)
    if _has_replacement(rule, house):
        # The pictures and the comparison would give the figures that the note replaces.
        kept = passage_html(standing(words, house))
        return join(kept, notes_instead(words, house), house_note(rule.id, house))
    shown = (_statement(rule, house.rules), strip_for(rule.id, house.rules))
    return join(shown, house_note(rule.id, house), _differences(rule, house))


def _has_replacement(rule: Rule, house: House) -> bool:
    return rule.id in house.replaced or bool(replacing_notes(rule.said(house.rules), house))


def _statement(rule: Rule, rules: Rules) -> Html:
    return passage_html(rule.said(rules), with_table=rule.id != _PICTURED_TABLE)


def passage_html(words: Passage, with_table: bool = True) -> Html:
    paragraphs = words.parts("text") if len(words.words()) > _LONGEST_PARAGRAPH else [words.words()]
    table = table_of(words) if with_table else None
    return join((tag("p", with_figures(text)) for text in paragraphs if text), table)


def table_of(words: Passage) -> Html:
    """Return the passage's figures, side by side if a phone has room for that."""
    are_short = all(len(label) <= _LONGEST_LABEL and len(figure) <= _LONGEST_FIGURE for label, figure in words.lines)
    return figures_table(words.lines, classes_if(across=are_short and len(words.lines) <= _MOST_ACROSS))


def house_note(rule_id: str, house: House) -> Html:
    if rule_id in house.replaced:
        whose = tag(
            "span.remark", tag("bdi", house.name), "’s own rule, for the table to apply. It isn’t enforced here."
        )
        return tag("p.own-rule", tag("bdi", house.notes[rule_id]), " ", whose)
    is_published = house.id in HOUSE_IDS
    label = f"Also in {house.name}: " if is_published else "Our note, for the table to apply: "
    return tag("p.custom", tag("b", label), house.notes[rule_id]) if rule_id in house.notes else join()


def notes_instead(words: Passage, house: House) -> Html:
    """Return the notes that stand in place of some of the passage."""
    return join(house_note(rule_id, house) for rule_id in replacing_notes(words, house))


def remark_lines(remarks: list[Remark]) -> Html:
    return join(tag("p.remark", tag("b", f"{remark.label}."), " ", remark.reason) for remark in remarks)


def why_fold(words: Passage, house: House, rule_id: str = "") -> Html:
    reasons = remark_lines(remarks_on(standing(words, house), house, rule_id))
    return reasons and tag("details.aside.why", tag("summary", _why(words, house)), reasons)


def _why(words: Passage, house: House) -> str:
    """Return a fold's label. It says what is inherited, so that no rule needs a mark of its own."""
    return inheritance(standing(words, house), house) or "Why this rule?"


def _folds(rule: Rule, houses: Houses) -> Html:
    def remarks_for(house: House) -> Html:
        return remark_lines(remarks_on(standing(rule.said(house.rules), house), house, rule.id))

    def ballots_for(house: House) -> Html:
        if tallies:
            return tallies
        is_usual = is_main(house) or not (_differences(rule, house) or _has_replacement(rule, house))
        return tag("p.remark", "None of the five sheets says otherwise.") if is_usual else join()

    tallies = join(map(votes.tally, topics_of(rule.id)))
    remarks, ballots = for_each(houses, remarks_for), for_each(houses, ballots_for)
    more = tag("p.remark", tag("a", "How we chose the rules", href="~/reconciling/"))
    links = [
        tag("li", tag("a", in_chosen_words(houses, each.text), href=f"~/questions/#{each.id}"))
        for each in BY_RULE[rule.id]
    ]
    group = f"about-{rule.id}"
    asked = tag("details.aside.asked", tag("summary", counted(len(links), "question")), tag("ul", links), name=group)
    label = tag("summary", for_each(houses, lambda house: _why(rule.said(house.rules), house), "span"))
    return tag("div.folds.screen-only", tag("details.aside.why", label, remarks, ballots, more, name=group), asked)


def _differences(rule: Rule, house: House) -> Html:
    usual = built_in(DEFAULT_HOUSE)
    topics = [topic for topic in differences(house.rules, usual.rules) if topic.rule not in house.replaced]
    shown = [topic for topic in topics if topic.rule == rule.id]
    title = f"Differs from {usual.name}"
    if not shown:
        if _statement(rule, house.rules) == _statement(rule, usual.rules):
            return join()
        shown = [topic for topic in topics if _shapes(topic, rule, house.rules, usual.rules)]
        title += " because of other rules" if not shown else " as a result of another rule"
    items = [
        tag(
            "li",
            topic.label if topic.rule == rule.id else rule_link(topic.rule, topic.label),
            ": ",
            tag("b", topic.brief(house.rules) or topic.usual),
            ". ",
            tag("span", f"{usual.name}: {topic.brief(usual.rules) or topic.usual}."),
        )
        for topic in shown
    ]
    return tag("div.difference", tag("p", title), tag("ul", items) if items else None)


def _shapes(topic: Topic, rule: Rule, ours: Rules, usual: Rules) -> bool:
    """Return whether the rule would read differently if the house played this topic the usual way."""
    try:
        changed = replace(ours, **{option: getattr(usual, option) for option in topic.options})
    except ImpossibleError:
        return False
    return _statement(rule, changed) != _statement(rule, ours)
