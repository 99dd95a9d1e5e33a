"""The editor's form. It is the same for every house: the page fills in the values."""

from handfoot.editor.fields import ADDS, COSTS, choice_text, line_fields, parts_of
from handfoot.editor.linked import GOES_BY, GOES_BY_LABELS, MINIMUMS, STEPS, WILD_BOOKS_NEEDED
from handfoot.houses.file import MOST_LINE, MOST_NOTE
from handfoot.houses.house import OTHER_WORDS
from handfoot.subjects.kinds import Choice, NamedPoints, Series, SomeOf, Whole
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS, OPTIONS, RULES, TOPIC_OF, TOPICS, Chapter
from handfoot.views.html import Content, Html, classes_if, join, tag
from handfoot.wording.words import capital

_LONGEST_MENU = 26
_LONGEST_SHORT_ANSWER = len("No limit")
_IN_VIEW = {
    *(name for name, option in OPTIONS.items() if option.is_common),
    *TOPICS["game_length"].options,
    *TOPICS["named_lines"].options,
    STEPS,
    WILD_BOOKS_NEEDED,
}
# By topic, what a player looks for that its questions do not say.
_ALSO_ASKED_AS = {"rank_bonuses": "7s 5s special", "named_lines": "penalty bonus fine"}
_WORD_QUESTIONS = {
    "book": "What do you call a full meld?",
    "clean": "What do you call one with no wilds?",
    "dirty": "What do you call one with wilds?",
}


def editor_form() -> Html:
    return join(_find_box(), map(_chapter, CHAPTERS), _own_words(), _notes())


def _find_box() -> Html:
    box = tag("input", type="search", id="find-question", placeholder="Such as: joker", autocomplete="off")
    return tag("div.question", tag("label", tag("span", "Looking for one rule?"), box), tag("div", id="found"))


def _chapter(chapter: Chapter) -> Html:
    options = [option for option, topic in TOPIC_OF.items() if RULES[topic.rule] in chapter.rules]
    # "Anything else?" is asked last.
    options.sort(key=lambda option: isinstance(OPTIONS[option].kind, NamedPoints))
    folded = (_question(option) for option in options if option not in _IN_VIEW)
    return tag(
        "section",
        tag("h3", chapter.title),
        (_question(option) for option in options if option in _IN_VIEW),
        tag("details.fold", tag("summary", f"More about “{chapter.title}”"), folded),
    )


def _own_words() -> Html:
    def line(question: str, name: str, most: int, example: str) -> Html:
        box = tag("input", name=name, maxlength=most, placeholder=f"Such as: {example}", autocomplete="off")
        return tag("div.question", tag("label", tag("span", question), box))

    def word(ours: str, other: str) -> Html:
        menu = _menu({"": capital(ours), other: capital(other)}, name=f"word.{ours}")
        return tag(
            "div.question.short", tag("label", tag("span", _WORD_QUESTIONS[ours]), menu), data_also=f"word {other}"
        )

    return tag(
        "section",
        tag("h3", "In your own words"),
        line("A line for the top of your printed sheets", "heading", MOST_LINE, "Tuesdays at 1"),
        line("A few words about your rules", "about", MOST_NOTE, "As Grandma taught us"),
        (word(*pair) for pair in OTHER_WORDS.items()),
    )


def _notes() -> Html:
    groups = (
        tag("optgroup", (tag("option", rule.title, value=rule.id) for rule in chapter.rules), label=chapter.title)
        for chapter in CHAPTERS
    )
    menu = tag("select", tag("option", "Choose a rule…", value=""), groups, id="add-note")
    about = "Write down anything the questions miss. It shows and prints, but lessons and scores don’t follow it."
    return tag(
        "section",
        tag("h3", "Notes"),
        tag("p.remark", about),
        map(_note, RULES.values()),
        tag("div.question", tag("label", tag("span", "Add a note about"), menu), data_also="custom else"),
    )


def _note(rule: Rule) -> Html:
    box = tag("textarea", name=f"note.{rule.id}", rows=2, maxlength=MOST_NOTE)
    replaces = tag("input", type="checkbox", name=f"replaced.{rule.id}")
    return tag(
        "div.question.note",
        tag("label", tag("b", rule.title), tag("span.remark.said"), box),
        tag("label.switch", replaces, "Use my words instead"),
        tag("p.remark.replaces-all", "They replace all that’s crossed out. Repeat any part that you still play."),
        data_note=rule.id,
        hidden=True,
    )


def _question(option: str) -> Html:
    question, kind, topic = OPTIONS[option].question, OPTIONS[option].kind, TOPIC_OF[option]
    after = join(tag("p.remark.reads"), tag("p.was"), tag("p.fault", id=f"{option}-fault"))
    rule = RULES[topic.rule]
    names = f"{topic.label} {option.replace('_', ' ')} {_ALSO_ASKED_AS.get(topic.id, '')}"
    marks = {"data_option": option, "data_names": names, "data_also": f"{rule.title} {rule.also}"}
    if isinstance(kind, NamedPoints):
        return tag("fieldset.question", tag("legend", question), _named_lines(option, kind), after, **marks)
    if parts := parts_of(option):
        fields = (
            tag("label.switch", tag("input", type="checkbox", name=name), label)
            if isinstance(kind, SomeOf)
            else tag("label", label, _box(name, option))
            for name, label in parts.items()
        )
        return tag("fieldset.question", tag("legend", question), tag("div.parts-of", fields), after, **marks)
    menu = _choices(option)
    question = "At which totals does that figure go up?" if option == STEPS else question
    is_by_round = isinstance(kind, Series) and kind.shortest == 1 and option != MINIMUMS
    is_list = isinstance(kind, Series) and not is_by_round
    is_short = not is_list and all(len(label) <= _LONGEST_SHORT_ANSWER for label in menu.values())
    asked = tag("label", tag("span", question), _menu(menu, name=option) if menu else _box(option, option))
    return join(
        _goes_by() if option == MINIMUMS else None,
        tag("div.question" + classes_if(short=is_short), asked, _by_round() if is_by_round else None, after, **marks),
    )


def _goes_by() -> Html:
    asked = tag("span", "What do the points to open go by?")
    return tag("div.question", tag("label", asked, _menu(GOES_BY_LABELS, name=GOES_BY)))


def _by_round() -> Html:
    return join(
        tag("button.button.plain.by-round", "By round…", type="button"),
        tag("p.remark.how-to-list", "Type one number for each round, with commas between."),
    )


def _named_lines(option: str, kind: NamedPoints) -> Content:
    lines = (
        tag(
            "div.named-points",
            tag("label", "What’s it called?", tag("input", name=name, maxlength=kind.longest_name, autocomplete="off")),
            tag("label", "Each time, it", _menu({ADDS: "Adds", COSTS: "Costs"}, name=way)),
            tag("label", "Points", _box(points, option)),
            hidden=True,
        )
        for name, way, points in line_fields(option, kind)
    )
    return lines, tag("p.buttons", tag("button.button.add-line", "Add a bonus or penalty", type="button"))


def _box(name: str, option: str) -> Html:
    # A phone's number pad has no minus sign, and may have no comma.
    keypad = None if isinstance(OPTIONS[option].kind, Series) else "numeric"
    return tag("input", name=name, inputmode=keypad, autocomplete="off", aria_describedby=f"{option}-fault")


def _choices(option: str) -> dict[str, str]:
    """Return the labels by value, if the option is asked with a menu."""
    kind = OPTIONS[option].kind
    if isinstance(kind, Choice):
        return {choice_text(each): label for each, label in kind.labels.items()}
    if isinstance(kind, Whole) and kind.most - kind.least < _LONGEST_MENU:
        menu = {str(n): str(n) for n in range(kind.least, kind.most + 1)}
        return menu | ({choice_text(None): "No limit"} if kind.may_be_unlimited else {})
    return {}


def _menu(labels: dict[str, str], name: str) -> Html:
    return tag("select", (tag("option", label, value=value) for value, label in labels.items()), name=name)
