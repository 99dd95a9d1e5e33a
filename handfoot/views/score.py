"""A score, line by line, and the same cards under every house."""

from collections.abc import Sequence

from handfoot.engine.scoring import Score
from handfoot.views.html import Html, classes_if, join, rule_link, tag, verdict_mark, with_figures
from handfoot.views.verdicts import Verdict
from handfoot.wording.words import points, signed


def score_lines(score: Score, upto: int | None = None, *, has_links: bool = True) -> Html:
    """Return the score as a table. With `upto`, only that many lines are counted, and the last of them is lit.

    Under a card table the lines are too close together to be links.
    """
    lines = score.lines[:upto]
    is_done = upto is None or upto >= len(score.lines)
    rows = (
        tag(
            "tr" + classes_if(lit=n == upto),
            tag("th", rule_link(line.rule, line.label) if has_links else line.label, scope="row"),
            tag("td", signed(line.points)),
        )
        for n, line in enumerate(lines, 1)
    )
    total = tag(
        "tr.total", tag("th", "Total" if is_done else "So far", scope="row"), tag("td", points(Score(lines).total))
    )
    return tag("table.figures.sum", tag("tbody", rows, total))


def verdicts_view(subject: Html, verdicts: Sequence[Verdict]) -> Html:
    best = max((verdict.score.total for verdict in verdicts if verdict.score), default=0)
    shown = (_verdict(verdict, best) for verdict in verdicts)
    return join(subject, tag("p.lead", _headline(verdicts)), tag("ul.verdicts", shown))


def _headline(verdicts: Sequence[Verdict]) -> Html:
    if totals := [verdict.score.total for verdict in verdicts if verdict.score]:
        if min(totals) == max(totals):
            return with_figures(f"These cards score {points(totals[0])}.")
        return with_figures(f"These cards score from {points(min(totals))} to {points(max(totals))}.")
    allowing = sum(verdict.allowed is True for verdict in verdicts)
    if allowing in (0, len(verdicts)):
        return join("Every set of rules allows this." if allowing else "None of these rules allow this.")
    # On a phone the cards below do not all fit, so this names the houses that stand apart.
    are_few = allowing * 2 <= len(verdicts)
    apart = ", ".join(verdict.house.name for verdict in verdicts if (verdict.allowed is True) == are_few)
    return with_figures(
        f"Allowed under {allowing} of {len(verdicts)} sets of rules: {'' if are_few else 'all but '}{apart}."
    )


def _verdict(verdict: Verdict, best: int) -> Html:
    if verdict.allowed is None:
        look, mark = "moot", tag("b.verdict", "Couldn’t happen.")
    elif verdict.score:
        look, mark = "scored", tag("b.points", points(verdict.score.total))
    else:
        look, mark = "yes" if verdict.allowed else "no", verdict_mark(verdict.allowed)
    lines = verdict.score.lines if verdict.score else ()
    return tag(
        f"li.{look}",
        tag("p", tag("b", verdict.house.name), mark),
        tag("progress", value=max(0, verdict.score.total), max=best, aria_hidden="true")
        if verdict.score and best > 0
        else None,
        tag("p.lines", (tag("span", f"{line.label} ", tag("b", signed(line.points)), " ") for line in lines))
        if lines
        else None,
        tag("p", verdict.reason) if verdict.reason else None,
        data_column=verdict.house.id,
    )
