"""The answers to players' questions, for one house or for whichever is chosen."""

from handfoot.answers.question import Question
from handfoot.houses.house import House
from handfoot.houses.sources import remarks_on
from handfoot.subjects.rulebook import RULES
from handfoot.views import strips
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, figures_table, join, rule_link, tag, with_figures
from handfoot.views.rules import house_note, remark_lines, why_fold

_VERDICTS = ("Yes.", "Yes,", "Yes:", "No.", "No,")


def answer_with_link(question: Question, houses: Houses) -> Html:
    link = rule_link(question.rule, f"The rule: {RULES[question.rule].title}", classes=".more")
    return tag("div.answer", for_each(houses, lambda house: answer_for(question, house)), tag("p.its-rule", link))


def answer_for(question: Question, house: House) -> Html:
    words, picture = question.said(house.rules), question.picture(house.rules)
    # Our suggestion stands apart from the rules that follow it.
    lead, *rest = words.parts("text")
    paragraphs = [lead, " ".join(rest)] if words[0].statement.is_custom and rest else [words.words()]
    return join(
        (tag("p", _with_verdict(text)) for text in paragraphs),
        figures_table(words.lines),
        picture and strips.captioned(picture),
        (house_note(rule_id, house) for rule_id in question.noted_rules),
        why_fold(remark_lines(remarks_on(words, house))),
    )


def _with_verdict(text: str) -> Html:
    first, space, rest = text.partition(" ")
    return join(tag("b", first), space, with_figures(rest)) if first in _VERDICTS else with_figures(text)


def ask_box() -> Html:
    box = tag(
        "input",
        type="search",
        aria_label="Ask about the rules",
        placeholder="Ask: what’s a red 3 worth?",
        autocomplete="off",
        enterkeyhint="search",
        maxlength=200,
    )
    return tag(
        "form.ask.needs-js.screen-only", box, tag("button.button.primary", "Ask"), role="search", aria_label="Ask"
    )
