"""The referee's page, and its rulings and questions as HTML."""

from collections.abc import Sequence

from handfoot.houses.house import House
from handfoot.referee.quick import LAST_CARDS, tap_cards, tap_top
from handfoot.referee.ruling import Ruling, Unknown
from handfoot.referee.sizing import MeldQuestion
from handfoot.views import cards
from handfoot.views.html import Content, Html, join, rule_link, tag, with_figures
from handfoot.views.keypad import keypad
from handfoot.views.stage import button
from handfoot.wording.words import cards_phrase

_QUESTIONS = {"lay": "Can I lay this down?", "pile": "Can I take the pile?", "out": "Can we go out?"}
_FIELDS = {"top": "Top card", "hand": "Your cards", "melds": "Already down"}
_FIRST_PROMPTS = {
    "lay": tap_cards(),
    "pile": tap_top(),
    "out": Unknown("hand", "Tap your last cards."),
    "begun": Unknown("hand", "Go on tapping your cards. The answer will show here."),
}
_WORDS = {True: "Yes", False: "No", None: "It depends"}
# The answer under "When something goes wrong" for a play that broke each rule. No sheet gives a remedy for these.
MISHAPS = {
    "opening-minimum": "short-opening",
    "wild-limit": "too-many-wilds",
    "going-out": "out-without-books",
    "partner-in-foot": "out-too-soon",
    **dict.fromkeys(("taking-the-pile", "pile-pair", "blocked-pile", "pile-before-opening"), "pile-by-mistake"),
}


def referee_html() -> Html:
    tabs = (
        tag("button.button", title, type="button", id=name, data_question=name, aria_pressed="false")
        for name, title in _QUESTIONS.items()
    )
    fields = (
        tag(
            "button.field",
            tag("b", label),
            tag("span.cards", aria_hidden="true"),
            tag("span.unseen.spoken"),
            type="button",
            data_field=name,
            aria_pressed="false",
            hidden=name != "hand",
        )
        for name, label in _FIELDS.items()
    )
    meld_keys = tag("span.meld-keys", button("book", "Book"), button("another", "Next meld"), hidden=True)
    return tag(
        "div.needs-js",
        tag("div.segments.questions", tabs, role="group", aria_label="Your question"),
        tag("div.fields", fields, role="group", aria_label="Where tapped cards go"),
        tag("div.facts", role="group", aria_label="What you’ve said. Tap one to change it"),
        tag("section", id="verdict", aria_label="The referee says", tabindex=-1),
        # What each question says until the engine has loaded.
        (tag("template", asking_html(prompt), data_start=name) for name, prompt in _FIRST_PROMPTS.items()),
        tag("div", id="starting"),
        tag("a.button", "Look it up in Questions", href="~/questions/", id="look-it-up", hidden=True),
        keypad(meld_keys),
        id="referee",
    )


def ruling_html(ruling: Ruling, *more: Content) -> Html:
    plays = (
        tag(
            "span.play",
            tag("span.fan.suitless", map(cards.face, play.cards), role="img", aria_label=cards_phrase(play.cards)),
            tag("span", play.caption),
        )
        for play in ruling.plays
    )
    remedy = tag("p.remedy", tag("b", "For a Yes: "), with_figures(f"{ruling.remedy}.")) if ruling.remedy else None
    look = {True: "yes", False: "no", None: "moot"}[ruling.allowed]
    return tag(
        f"div.ruling.{look}",
        tag(
            "p.said",
            None if ruling.allowed is None else tag("b.word", _WORDS[ruling.allowed], tag("span.unseen", ". ")),
            tag("span", with_figures(ruling.reason)),
        ),
        tag("div.plays", plays) if ruling.plays else None,
        remedy,
        tag("div.buttons.follow-ups", rule_link(ruling.rule, "The rule", classes=".button.plain"), *more),
    )


def verdict_html(ruling: Ruling, house: House) -> Html:
    if ruling is LAST_CARDS:
        return ruling_html(ruling, button("go-out", _QUESTIONS["out"], ".primary"))
    mishap = f"~/questions/#{MISHAPS.get(ruling.rule, 'illegal-play')}"
    too_late = tag("a.button.plain", "Played it? Our suggestion", href=mishap) if ruling.allowed is False else None
    whose = tag("p.whose-rules", tag("bdi", house.name), " rules")
    return join(whose, ruling_html(ruling, button("houses", "Other rules", ".plain"), too_late))


def _options(unknown: Unknown, *more: Content) -> Html:
    options = (
        tag("button.button", label, type="button", data_fact=unknown.fact, data_value=value, data_summary=summary)
        for value, label, summary in unknown.options
    )
    show = button("show-melds", "Yes") if unknown.fact == "melds" else None
    return tag("div.buttons.options", show, options, *more) if unknown.options else join()


def _asking(question: str, hint: str, options: Html) -> Html:
    return tag("div.asking", tag("p.wanted", question), tag("p.remark", hint) if hint else None, options)


def asking_html(unknown: Unknown, *, may_add: bool = False) -> Html:
    """Return the question. With `may_add`, one tap says both that the team has opened and that a meld is down."""
    if not may_add or unknown.fact != "opened":
        return _asking(unknown.question, unknown.hint, _options(unknown))
    yes = unknown.options[0]
    both = {"data_do": "show-melds", "data_fact": "opened", "data_value": str(yes.value), "data_summary": yes.summary}
    adding = tag("button.button.adding", "Yes, and I’m adding to a meld", type="button", **both)
    return _asking(unknown.question, unknown.hint, _options(unknown, adding))


def meld_question_html(asked: MeldQuestion) -> Html:
    options = (
        tag("button.button", label, type="button", data_meld=" ".join(entry), data_is_size=asked.is_size)
        for label, entry in asked.entries.items()
    )
    return _asking(asked.question, asked.hint, tag("div.buttons.options", options))


def houses_html(answers: Sequence[tuple[House, Ruling | Unknown | str]]) -> Html:
    """Return each house's ruling on the same cards, or the fact that it needs, or why the cards cannot be there."""

    def item(house: House, answer: Ruling | Unknown | str) -> Html:
        if isinstance(answer, Ruling):
            look = {True: "yes", False: "no", None: "moot"}[answer.allowed]
            mark, body = _WORDS[answer.allowed], tag("p", with_figures(answer.reason))
        elif isinstance(answer, Unknown):
            look, mark, body = "moot", _WORDS[None], join(tag("p", answer.question), _options(answer))
        else:
            look, mark, body = "moot", "Couldn’t happen", tag("p", answer)
        return tag(
            f"li.{look}",
            tag("p", tag("b", house.name), " ", tag(f"b.verdict.{look}", mark)),
            body,
            data_column=house.id,
        )

    return tag("ul.verdicts", (item(*each) for each in answers))
