"""The editor's form. It is the same for every house: the page fills in the values."""

from handfoot.editor.fields import choice_text, parts_of
from handfoot.houses.file import MOST_NOTE
from handfoot.subjects.kinds import Choice, Series, SomeOf, Whole
from handfoot.subjects.rulebook import CHAPTERS, OPTIONS, TOPIC_OF, Chapter
from handfoot.views.html import Content, Html, join, tag

_LONGEST_MENU = 26


def editor_form() -> Html:
    return join(map(_chapter, CHAPTERS))


def _chapter(chapter: Chapter) -> Html:
    rule_ids = [rule.id for rule in chapter.rules]
    options = [option for option, topic in TOPIC_OF.items() if topic.rule in rule_ids]
    notes = (
        tag("label.note", rule.title, tag("textarea", name=f"note.{rule.id}", rows=1, maxlength=MOST_NOTE))
        for rule in chapter.rules
    )
    return tag(
        "section",
        tag("h3", chapter.title),
        (_question(option) for option in options if OPTIONS[option].is_common),
        tag(
            "details.fold",
            tag("summary", f"More about “{chapter.title}”"),
            (_question(option) for option in options if not OPTIONS[option].is_common),
            tag("details.fold", tag("summary", "Notes"), tag("p.remark", _ABOUT_NOTES), notes),
        ),
    )


_ABOUT_NOTES = (
    "Add anything the questions miss. A note shows and prints with its rule, but lessons and scores ignore it."
)


def _question(option: str) -> Html:
    question, kind, parts = OPTIONS[option].question, OPTIONS[option].kind, parts_of(option)
    after = join(tag("p.was"), tag("p.fault", id=f"{option}-fault"))
    if not parts:
        by_round = isinstance(kind, Series) and kind.shortest == 1
        help_ = tag("span.remark", "Type one number, or one for each round with commas between.") if by_round else None
        return tag(
            "div.question",
            tag("label", tag("span", question), help_, _control(option)),
            after,
            data_option=option,
        )
    is_checkboxes = isinstance(kind, SomeOf)
    fields = (
        tag("label.switch", tag("input", type="checkbox", name=name), label)
        if is_checkboxes
        else tag("label", label, _box(name, option))
        for name, label in parts.items()
    )
    return tag("fieldset.question", tag("legend", question), tag("div.parts-of", fields), after, data_option=option)


def _box(name: str, option: str) -> Html:
    kind = OPTIONS[option].kind
    # A phone's number pad has no minus sign, and may have no comma.
    keypad = None if isinstance(kind, Series) else "numeric"
    return tag("input", name=name, inputmode=keypad, autocomplete="off", aria_describedby=f"{option}-fault")


def _control(option: str) -> Content:
    kind = OPTIONS[option].kind
    if isinstance(kind, Choice):
        menu = {choice_text(each): label for each, label in kind.labels.items()}
    elif isinstance(kind, Whole) and kind.most - kind.least < _LONGEST_MENU:
        menu = {str(n): str(n) for n in range(kind.least, kind.most + 1)}
        menu |= {choice_text(None): "No limit"} if kind.may_be_unlimited else {}
    else:
        return _box(option, option)
    return tag("select", (tag("option", label, value=value) for value, label in menu.items()), name=option)
