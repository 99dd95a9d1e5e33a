"""The answers to players' questions, for one house or for whichever is chosen."""

from handfoot.answers.question import Question
from handfoot.houses.house import House
from handfoot.houses.replacing import replacing_notes, standing
from handfoot.subjects.rulebook import RULES
from handfoot.subjects.statement import Passage
from handfoot.views import strips
from handfoot.views.by_house import Houses, for_each, in_chosen_words
from handfoot.views.html import Html, join, rule_link, tag, with_figures
from handfoot.views.rules import house_note, table_of, why_fold

_VERDICTS = ("Yes.", "No.")
# The referee's question for each rule whose answers depend on the cards.
_REFEREED = {
    **dict.fromkeys(("melds", "wild-limit", "wild-melds", "melding-threes", "opening-minimum"), "lay"),
    **dict.fromkeys(("adding-to-melds", "adding-to-books"), "lay"),
    **dict.fromkeys(("taking-the-pile", "pile-pair", "blocked-pile", "pile-before-opening"), "pile"),
    **dict.fromkeys(("going-out", "partner-in-foot", "last-card", "keep-two-cards"), "out"),
}


def answer_with_link(question: Question, houses: Houses) -> Html:
    title = in_chosen_words(houses, f"The rule: {RULES[question.rule].title}")
    link = rule_link(question.rule, title, classes=".more")
    asked = _REFEREED.get(question.rule)
    referee = asked and (" ", tag("a.more.screen-only", "Check your cards", href=f"~/referee/#{asked}"))
    answer = for_each(houses, lambda house: answer_for(question, house))
    return tag("div.answer", answer, tag("p.its-rule", link, referee))


def as_answered(question: Question, house: House) -> tuple[Passage, list[str]]:
    """Return the site's words, and the ids of the rules whose notes stand in place of any.

    Where a note replaces the lead, all that follows from the lead goes with it.
    """
    words = question.said(house.rules)
    if not house.replaced:
        return words, []
    own = [question.rule] if question.rule in house.replaced else []
    if instead := own + replacing_notes(Passage(words.worded_for("text")[:1]), house):
        return Passage(), list(dict.fromkeys(instead))
    return standing(words, house), replacing_notes(words, house)


def answer_for(question: Question, house: House) -> Html:
    words, instead = as_answered(question, house)
    notes = join(house_note(rule_id, house) for rule_id in instead)
    if not words:
        return notes
    picture = None if instead else question.picture(house.rules)
    lead, *rest = words.parts("text")
    if question.is_mishap and rest:
        text = join(tag("p", _with_verdict(lead)), tag("p", "By the rules: ", with_figures(" ".join(rest))))
    else:
        text = tag("p", _with_verdict(words.words()))
    custom = question.custom
    return join(
        house_note(custom.rule, house)
        if custom and custom.told_in(house.notes) and custom.rule not in instead
        else None,
        text,
        table_of(words),
        notes,
        picture and strips.captioned(picture),
        why_fold(words, house),
    )


def _with_verdict(text: str) -> Html:
    first, space, rest = text.partition(" ")
    return join(tag("b.yes-no", first), space, with_figures(rest)) if first in _VERDICTS else with_figures(text)


def ask_box() -> Html:
    box = tag(
        "input",
        type="search",
        aria_label="Ask about the rules",
        placeholder="Ask: what’s a red 3 worth?",
        autocomplete="off",
        enterkeyhint="search",
        maxlength=1000,
    )
    return tag(
        "form.ask.needs-js.screen-only", box, tag("button.button.primary", "Ask"), role="search", aria_label="Ask"
    )
