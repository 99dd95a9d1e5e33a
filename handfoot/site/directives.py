"""What each `::: name arguments` line in a page turns into: Markdown headings, and HTML."""

from collections.abc import Callable, Iterable, Iterator

from handfoot.answers.questions import BY_RULE, QUESTIONS
from handfoot.editor.finder import finder_form
from handfoot.editor.form import editor_form
from handfoot.files.toml import written
from handfoot.houses import HOUSE_IDS, built_in, main_houses
from handfoot.houses.own_words import reworded
from handfoot.pages.slots import SLOTS, render_slot
from handfoot.position.page import position_html
from handfoot.referee.page import referee_html
from handfoot.site import course, figures, hands, puzzles, strategy
from handfoot.site.first_round.page import round_html
from handfoot.site.settings import site_catalogue
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS, GLOSSARY, OPTIONS, RULES, topics_of
from handfoot.views import answers, cards, keypad, overview, rules, votes
from handfoot.views.by_house import Houses
from handfoot.views.html import Html, join, rule_link, tag
from handfoot.views.stage import table_heading

# A plain str is Markdown.
Blocks = Iterator[str | Html]
Directive = Callable[..., Blocks]

DIRECTIVES: dict[str, Directive] = {"hands": hands.blocks, "puzzles": puzzles.blocks, "strategy": strategy.blocks}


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


def _rule_heading(rule: Rule, houses: Houses) -> str:
    """The style sheet hides the rule from the houses that have no use for it, until a link leads there."""
    unused_by = " ".join(rules.left_out_by(rule, houses))
    return heading(
        3, reworded(rule.title, houses[0]), f'{rule.id} data-without="{unused_by}"' if unused_by else rule.id
    )


def _chips(label: str, links: Iterable[tuple[str, str]]) -> Html:
    return tag("nav.chips", (tag("a", title, href=address) for title, address in links), aria_label=label)


def _chapter_links() -> Html:
    chips = _chips("Chapters", ((chapter.title, f"#{chapter.id}") for chapter in CHAPTERS))
    return tag("details.fold.chapters.screen-only", tag("summary", "Jump to a chapter"), chips)


@directive
def ask(houses: Houses) -> Blocks:
    yield answers.ask_box()


def _how_to_read(houses: Houses) -> Html:
    legend = join(
        "Tap a tab to switch the whole site to another table’s way. A ",
        tag("span.differs-key", "gold tab"),
        f" differs from {houses[0].name}. You can also ",
        tag("a", "compare them", href="~/compare/"),
        " or read ",
        tag("a", "all the questions", href="~/questions/"),
        ".",
    )
    return tag("div.how-to-read", slot("chosen-house", houses), tag("p.screen-only", legend), _chapter_links())


@directive
def rulebook(houses: Houses) -> Blocks:
    for chapter in CHAPTERS:
        yield heading(2, reworded(chapter.title, houses[0]), chapter.id)
        for rule in chapter.rules:
            yield _rule_heading(rule, houses)
            yield slot(f"rule {rule.id}", houses)
            # The game comes first, so that it is what a phone's first screen shows.
            if rule is CHAPTERS[0].rules[0]:
                yield _how_to_read(houses)


@directive
def house_rules(houses: Houses, house_id: str) -> Blocks:
    house = built_in(house_id) if house_id in HOUSE_IDS else houses[0]
    yield join(tag("h1", house.name), tag("p.lead", house.about), overview.what_differs(house), _chapter_links())
    for chapter in CHAPTERS:
        yield heading(2, reworded(chapter.title, house), chapter.id)
        for rule in chapter.rules:
            yield _rule_heading(rule, [house])
            yield rules.rule_with_folds(rule, house)


@directive
def questions(houses: Houses) -> Blocks:
    sections = {
        (chapter.title, f"about-{chapter.id}"): [
            question for rule in chapter.rules for question in BY_RULE[rule.id] if not question.is_mishap
        ]
        for chapter in CHAPTERS
    }
    sections["When something goes wrong", "mishaps"] = [each for each in QUESTIONS.values() if each.is_mishap]
    yield _chips("Subjects", ((title, f"#{anchor}") for title, anchor in sections))
    for (title, anchor), asked in sections.items():
        yield heading(2, reworded(title, houses[0]), anchor)
        for question in asked:
            yield heading(3, reworded(question.text, houses[0]), question.id)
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
    for sheet in main_houses()[1:]:
        yield heading(3, sheet.name, f"readings-{sheet.id}")
        yield votes.readings(sheet)


@directive
def option_reference(houses: Houses) -> Blocks:
    usual = main_houses()[0].rules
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
def first_round(houses: Houses) -> Blocks:
    yield table_heading("Your first round", "Learn", "~/learn/")
    yield tag("div", round_html(houses[0]), id="first-round")


@directive
def referee(houses: Houses) -> Blocks:
    yield table_heading("Referee", "Home", "~/")
    yield referee_html()


@directive
def rank_keys(houses: Houses) -> Blocks:
    yield tag("template", keypad.rank_keys(), id="rank-keys")


@directive
def position(houses: Houses) -> Blocks:
    yield position_html()


@directive
def house_finder(houses: Houses) -> Blocks:
    yield tag("div", finder_form())


@directive
def house_editor(houses: Houses) -> Blocks:
    yield tag("div", editor_form())


@directive
def house_menu(houses: Houses) -> Blocks:
    choices = (tag("option", house.name, value=house.id) for house in map(built_in, HOUSE_IDS))
    yield tag("p", tag("label", "Start from ", tag("select", choices, id="base")))


@directive
def catalogue(houses: Houses) -> Blocks:
    if listed := site_catalogue():
        yield heading(2, "Well-known games", "more-houses")
        yield tag("p", "You may know one of these by name. Choose it, and the whole site follows it.")
        yield tag("div.tiles", map(overview.house_card, listed))


@directive
def house_figures(houses: Houses) -> Blocks:
    for title, anchor, chart in figures.charts():
        yield heading(2, title, anchor)
        yield chart


@directive
def sample_cards(houses: Houses) -> Blocks:
    yield tag("div.felt", map(cards.picture, ("9S", "9H", "9D", "9C", "3D")))
