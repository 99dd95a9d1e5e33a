"""The score pad's results as HTML."""

from collections.abc import Sequence

from handfoot.pad.entry import Entry
from handfoot.pad.form import books_text, needs_text
from handfoot.pad.sheet import RoundSheet, Sheet, isolated, totals_in_figures
from handfoot.views import cards
from handfoot.views.chart import line_chart, swatch
from handfoot.views.html import Html, join, tag, with_figures
from handfoot.views.score import score_lines
from handfoot.wording.pictures import describe
from handfoot.wording.words import listed, points


def _name(name: str) -> Html:
    # So that a name in a right-to-left script cannot reorder the figures beside it.
    return tag("bdi", name)


def result_text(sheet: Sheet) -> str:
    if not sheet.winners:
        return ""
    names = listed(isolated(sheet.names[n]) for n in sheet.winners)
    return f"{'Winner' if len(sheet.winners) == 1 else 'It’s a tie'}: {names}, with {points(max(sheet.totals))}."


def needs(sheet: Sheet, shown: RoundSheet) -> Html:
    texts = [needs_text(sheet.rules, shown.number, total) for total in shown.before]
    if len(set(texts)) == 1:
        return with_figures(texts[0])
    minimums = (
        join(_name(name), " ", tag("b", str(sheet.rules.opening_minimum(shown.number, total))), ". ")
        for name, total in zip(sheet.names, shown.before, strict=True)
    )
    return join("To open: ", minimums, with_figures(books_text(sheet.rules, shown.number)))


def scoreboard(sheet: Sheet, shown: int) -> Html:
    if not sheet.done:
        return join()

    def edit(each: RoundSheet) -> Html:
        label = f"{'Correct' if each.is_done else 'Score'} round {each.number}"
        is_doubted = each.warnings and each.is_done
        return tag(
            "button.button",
            f"Round {each.number}",
            " ⚠" if is_doubted else None,
            type="button",
            data_round=each.number,
            aria_label=f"{label}, counted with warnings" if is_doubted else label,
            aria_current=each.number == shown and "true",
        )

    def cells(each: RoundSheet) -> Html:
        return join(
            tag("td", "" if not each.is_done else points(score.total) if score else "?") for score in each.scores
        )

    head = tag("tr", tag("td"), (tag("th", swatch(n), _name(name), scope="col") for n, name in enumerate(sheet.names)))
    rows = (tag("tr", tag("th", edit(each), scope="row"), cells(each)) for each in sheet.rounds)
    totals = tag("tr", tag("th", "Total", scope="row"), (tag("td", total) for total in totals_in_figures(sheet)))
    table = tag("table.scoreboard", tag("thead", head), tag("tbody", rows), tag("tfoot", totals))
    series = [[0, *(each.after[n] for each in sheet.done)] for n in range(len(sheet.names))]
    chart = line_chart(series, "Running totals, round by round. The table has the numbers.")
    scrolls = tag("div.scrolls", table, tabindex=0, role="group", aria_label="Scores by round")
    hint = tag("p.remark.screen-only", "Tap a round to correct it.")
    return join(_standings(sheet), tag("div", scrolls, hint), chart)


def _standings(sheet: Sheet) -> Html:
    """Return the totals as a list, since a phone shows only three of the table's columns at once."""
    if len(sheet.names) <= 3:
        return join()
    ranked = sorted(zip(sheet.totals, sheet.names, totals_in_figures(sheet), strict=True), key=lambda each: -each[0])
    return tag("div.standings", (tag("p", _name(name), " ", tag("b", total)) for _, name, total in ranked))


def understood(entry: Entry, sheet: Sheet) -> dict[str, Html]:
    """Return the typed cards as they were read, for under each box."""
    if not entry.cards:
        return {}
    melds = [
        tag(
            "span.meld", cards.fan(meld.cards), tag("span.caption", f"{len(meld.cards)}: {describe(meld, sheet.rules)}")
        )
        for meld in entry.cards.team.melds
    ]
    left = join(map(cards.picture, entry.cards.left))
    return {
        key: tag("div.felt", shown)
        for key, shown in (("melds", melds), ("left", left))
        if shown and key not in entry.errors
    }


def warnings(texts: Sequence[str]) -> Html:
    return (
        tag("div.notice", tag("b", "Check this."), tag("ul", (tag("li", text) for text in texts))) if texts else join()
    )


def every_line(sheet: Sheet) -> Html:
    """Return the whole game itemized, for printing."""
    return join(
        tag(
            "section",
            tag("h2", f"Round {each.number}"),
            tag(
                "div.itemized",
                (
                    tag("div", tag("h3", _name(name)), score_lines(score))
                    for name, score in zip(sheet.names, each.scores, strict=True)
                    if score
                ),
            ),
        )
        for each in sheet.done
    )
