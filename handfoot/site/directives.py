"""What each `::: name arguments` line in a page turns into: Markdown headings, and HTML."""

from collections.abc import Callable, Iterator

from handfoot.editor.finder import finder_form
from handfoot.editor.form import editor_form
from handfoot.files.toml import written
from handfoot.houses import HOUSE_IDS, all_built_in, built_in
from handfoot.pages.slots import SLOTS, render_slot
from handfoot.site import course, figures
from handfoot.site.settings import site_catalogue
from handfoot.subjects.rulebook import CHAPTERS, GLOSSARY, OPTIONS, QUESTIONS, RULES, topics_of
from handfoot.views import cards, overview, rules, votes
from handfoot.views.by_house import Houses
from handfoot.views.html import Html, join, rule_link, tag

# A plain str is Markdown.
Blocks = Iterator[str | Html]
Directive = Callable[..., Blocks]

DIRECTIVES: dict[str, Directive] = {}


def directive(function: Directive) -> Directive:
    DIRECTIVES[function.__name__.replace("_", "-")] = function
    return function


def expand(line: str, houses: Houses) -> Blocks:
    name, *arguments = line.split()
    return iter([slot(line, houses)]) if name in SLOTS else DIRECTIVES[name](houses, *arguments)


def slot(name: str, houses: Houses) -> Html:
    return tag("div", render_slot(name, houses), data_slot=name)


def heading(level: int, title: str, anchor: str) -> str:
    return f"{'#' * level} {title} {{#{anchor}}}"


def _chapter_links() -> Html:
    return tag(
        "nav.chips", (tag("a", chapter.title, href=f"#{chapter.id}") for chapter in CHAPTERS), aria_label="Chapters"
    )


@directive
def rulebook(houses: Houses) -> Blocks:
    yield _chapter_links()
    for chapter in CHAPTERS:
        yield heading(2, chapter.title, chapter.id)
        for rule in chapter.rules:
            yield heading(3, rule.title, rule.id)
            yield slot(f"rule {rule.id}", houses)


@directive
def house_rules(houses: Houses, house_id: str) -> Blocks:
    house = built_in(house_id) if house_id in HOUSE_IDS else houses[0]
    yield join(tag("h1", house.name), tag("p.lead", house.about), overview.what_differs(house), _chapter_links())
    for chapter in CHAPTERS:
        yield heading(2, chapter.title, chapter.id)
        for rule in chapter.rules:
            yield heading(3, rule.title, rule.id)
            yield tag("div", rules.rule_for(rule, house))


@directive
def questions(houses: Houses) -> Blocks:
    for chapter in CHAPTERS:
        yield heading(2, chapter.title, f"about-{chapter.id}")
        for question in QUESTIONS.values():
            if RULES[question.rule] in chapter.rules:
                yield heading(3, question.text, question.id)
                yield slot(f"answer {question.id}", houses)


@directive
def glossary(houses: Houses) -> Blocks:
    entries = (
        tag(
            "div",
            tag("dt", term.word),
            tag(
                "dd",
                f"{term.meaning} ",
                term.rule and rule_link(term.rule, f"The rule: {RULES[term.rule].title}", classes=".more"),
                tag("span.remark", f"Also called: {', '.join(term.also)}.") if term.also else None,
            ),
            id=term.id,
        )
        for term in GLOSSARY
    )
    yield tag("dl.glossary", entries)


@directive
def ballots(houses: Houses) -> Blocks:
    for chapter in CHAPTERS:
        yield heading(3, chapter.title, f"votes-{chapter.id}")
        yield tag("div.ballots", (votes.ballot(topic) for rule in chapter.rules for topic in topics_of(rule.id)))


@directive
def readings(houses: Houses) -> Blocks:
    for sheet in all_built_in()[1:]:
        yield heading(3, sheet.name, f"readings-{sheet.id}")
        yield votes.readings(sheet)


@directive
def option_reference(houses: Houses) -> Blocks:
    usual = all_built_in()[0].rules
    yield "\n".join(
        [
            "| Option | Question | Allowed | Reconciled |",
            "|---|---|---|---|",
            *(
                f"| `{name}` | {option.question} | {option.kind.allowed} "
                f"| `{written(option.kind.write(getattr(usual, name)))}` |"
                for name, option in OPTIONS.items()
            ),
        ]
    )


@directive
def hero_cards(houses: Houses) -> Blocks:
    yield tag("div.hero-cards", map(cards.face, ("KS", "KH", "KC", "KD", "2S")))


@directive
def lesson(houses: Houses, lesson_id: str) -> Blocks:
    yield course.lesson_page(lesson_id, houses)


@directive
def house_finder(houses: Houses) -> Blocks:
    yield tag("div", finder_form())


@directive
def house_editor(houses: Houses) -> Blocks:
    yield tag("div", editor_form())


@directive
def house_menu(houses: Houses) -> Blocks:
    choices = (tag("option", house.name, value=house.id) for house in map(built_in, HOUSE_IDS))
    yield tag("p", tag("label", "Or start from ", tag("select", choices, id="base")))


@directive
def catalogue(houses: Houses) -> Blocks:
    if listed := site_catalogue():
        yield heading(2, "More houses", "more-houses")
        yield tag("p", "Choose one of these, and it gets a tab in the rules and a column in the comparison.")
        yield tag("div.tiles", map(overview.house_card, listed))


@directive
def house_figures(houses: Houses) -> Blocks:
    for title, anchor, chart in figures.charts():
        yield heading(2, title, anchor)
        yield chart


@directive
def sample_cards(houses: Houses) -> Blocks:
    yield tag("div.felt", map(cards.picture, ("9S", "9H", "9D", "9C", "3D")))
