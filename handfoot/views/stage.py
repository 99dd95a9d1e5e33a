"""The stage: a table, with words and controls docked beside or below it."""

from handfoot.engine.errors import Refusal
from handfoot.views.html import Content, Html, classes_if, rule_link, tag, verdict_mark, with_figures


def button(command: str, label: str, classes: str = "") -> Html:
    return tag("button.button" + classes, label, type="button", data_do=command)


def stepper(steps: int) -> Html:
    place = tag("span.place", f"1 of {steps}")
    return tag("div.buttons.stepper", button("back", "Back"), place, button("next", "Next", ".primary"))


def table_heading(title: str, back_label: str, back_address: str, *tools: Content) -> Html:
    """Return the title of a page that is all table. On a phone its link stands in for the site's menu."""
    back = tag("a.way-back.screen-only", back_label, href=back_address)
    return tag("div.table-heading", back, tag("h1", title, tabindex=-1), *tools)


def stage(board: Content, say: Content, *controls: Content, ask: Content = None, classes: str = "") -> Html:
    """Return a stage. `ask` is a goal or a question, which stays above the table while `say` changes."""
    return tag(
        "div.stage" + classes + classes_if(bare=ask and not board),
        tag("p.ask", tag("span", ask), tabindex=-1) if ask else None,
        tag("div.board", board),
        tag("div.dock.needs-js.screen-only", tag("div.say", say), tag("p.chosen-cards"), *controls),
    )


def refusal_view(refusal: Refusal) -> Html:
    link = rule_link(refusal.rule, "The rule", classes=".more")
    return tag("p.refusal", verdict_mark(False), " ", with_figures(refusal.message), " ", link)
