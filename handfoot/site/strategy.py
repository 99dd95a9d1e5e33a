"""The strategy page. Every verdict on it is worked out from the trials' figures."""

from collections.abc import Iterator, Mapping

from handfoot.coach.style import style_for
from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.site.tips import EVERY_TIP, TIPS, Tip
from handfoot.site.trials import DEALS, Result, Verdict, results
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, join, tag
from handfoot.wording.words import points, signed, spelled

# By house, then by habit.
Results = Mapping[str, Mapping[str, Result]]

# Less than this is not worth arguing over, even where it is sure.
_SLIGHT = 25
_IN_A_WORD = {"helps": "Helps", "hurts": "Hurts", "close": "Too close", "moot": "Doesn’t come up"}
_GROUPS: dict[Verdict, str] = {"helps": "Good advice", "hurts": "Where the folklore is wrong"}


def blocks(houses: Houses, *arguments: str) -> Iterator[str | Html]:
    """Yield what a `::: strategy` line turns into: the summary, the tips, or with `method` how they were tested."""
    if arguments == ("method",):
        yield (
            f"Two computer teams played alike, except that one followed the tip. They played {DEALS:,} deals for each "
            "tip under each set of rules. Every deal was played twice, with the teams trading cards."
        )
        return
    found = results()
    yield _untested_notice()
    yield for_each(main_houses(), lambda house: _summary(house, found[house.id]))
    for (title, anchor), tips in TIPS.items():
        yield f"## {title} {{#{anchor}}}"
        for tip in tips:
            yield f"### {tip.saying} {{#{tip.id}}}"
            yield _tip(tip, found)


def _untested_notice() -> Html:
    words = "The rules you chose weren’t tested. Under each tip, go by the rules that are most like yours."
    # The style sheet hides this, and the div after it, from the houses that it names.
    return join(tag("p.notice", words, data_without=" ".join(house.id for house in main_houses())), tag("div"))


def _summary(house: House, found: Mapping[str, Result]) -> Html:
    def group(verdict: Verdict, title: str) -> Html:
        tips = [tip for tip in EVERY_TIP if found[tip.habit].verdict == verdict]
        items = (
            tag(
                "li",
                tag("a", tag("span", tip.saying), " ", tag("b", signed(found[tip.habit].worth)), href=f"#{tip.id}"),
            )
            for tip in sorted(tips, key=lambda tip: -abs(found[tip.habit].worth))
        )
        return tag(f"div.{verdict}", tag("p", tag("b", title)), tag("ul", items)) if tips else Html("")

    about = tag("p", "Points a round, won or lost, under ", tag("b", house.name), " rules:")
    return join(about, tag("div.at-a-glance", (group(*each) for each in _GROUPS.items())))


def _tip(tip: Tip, found: Results) -> Html:
    houses = main_houses()
    by_house = [found[house.id][tip.habit] for house in houses]
    head = tag("tr", (tag("th", name, scope="col") for name in ("Rules", "Verdict", "Points", "Likely range")))
    return tag(
        "div.strategy-tip",
        tag(
            "div",
            tag("p", tip.argument),
            for_each(houses, lambda house: _lead(tip, house, found[house.id][tip.habit])),
        ),
        tag(
            "table.trials",
            tag("caption", f"Against a team that {tip.other_team}. {overall(by_house)}"),
            tag("thead", head),
            tag("tbody", map(_row, houses, by_house)),
        ),
    )


def verdict_of(result: Result, house_name: str) -> tuple[str, str]:
    """Return a verdict's headline, and the sentence that follows it."""
    amount = f"{points(abs(result.worth))} points a round under {house_name} rules"
    is_slight = abs(result.worth) < _SLIGHT
    return {
        "helps": ("It helps a little." if is_slight else "Good advice.", f"It gains about {amount}."),
        "hurts": ("It hurts a little." if is_slight else "The folklore is wrong.", f"It loses about {amount}."),
        "close": ("Too close to call.", f"We found no clear gain or loss under {house_name} rules."),
        "moot": ("It doesn’t come up.", f"It never changed a play under {house_name} rules."),
    }[result.verdict]


def overall(found: list[Result]) -> str:
    """Return what the verdicts under all the houses come to."""
    verdicts = [result.verdict for result in found]
    helps, hurts = verdicts.count("helps"), verdicts.count("hurts")
    if helps and hurts:
        return "It depends on the rules."
    if not (helps or hurts):
        return "No rules show a clear difference."
    share = (
        f"all {spelled(len(found))}"
        if helps + hurts == len(found)
        else f"{spelled(helps + hurts)} of the {spelled(len(found))}"
    )
    return f"It {'helps' if helps else 'hurts'} under {share}."


def _lead(tip: Tip, house: House, result: Result) -> Html:
    headline, sentence = verdict_of(result, house.name)
    if result.verdict != "moot":
        is_followed = getattr(style_for(house.rules), tip.habit)
        sentence += " The coach plays this way." if is_followed else " The coach doesn’t do it."
    return tag(f"p.finding.{result.verdict}", tag("b", headline), f" {sentence}")


def _row(house: House, result: Result) -> Html:
    word = _IN_A_WORD[result.verdict]
    cells = [
        tag("td", word),
        tag("td", signed(result.worth)),
        tag("td", f"{signed(result.low)} to {signed(result.high)}"),
    ]
    return tag(
        f"tr.{result.verdict}",
        tag("th", house.name, scope="row"),
        tag("td", word, colspan=3) if result.verdict == "moot" else cells,
        data_column=house.id,
    )
