"""The stage: a table, with words and controls docked beside or below it."""

from handfoot.engine.errors import Refusal
from handfoot.views.html import Content, Html, rule_link, tag, verdict_mark, with_figures


def button(command: str, label: str, classes: str = "") -> Html:
    return tag("button.button" + classes, label, type="button", data_do=command)


def stepper(steps: int) -> Html:
    place = tag("span.place", f"1 of {steps}")
    return tag("div.buttons.stepper", button("back", "Back"), place, button("next", "Next", ".primary"))


def stage(board: Content, say: Content, *controls: Content, classes: str = "") -> Html:
    return tag(
        "div.stage" + classes,
        tag("div.board", board),
        tag("div.dock.needs-js.screen-only", tag("div.say", say), tag("p.chosen-cards"), *controls),
    )


def refusal_view(refusal: Refusal) -> Html:
    link = rule_link(refusal.rule, "The rule", classes=".more")
    return tag("p.refusal", verdict_mark(False), " ", with_figures(refusal.message), " ", link)
