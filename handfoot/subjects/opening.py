"""What a team's first melds of a round must be worth."""

from handfoot.engine.openings import partners_open_too
from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, POINTS, Series, Whole, by_round
from handfoot.subjects.rounds import ROUND_LABELS, per_round, round_lines
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

OPENING = Rule(
    "opening-minimum", "Opening (going down)", "first meld initial meld minimum points to meld needed requirement count"
)


def _minimums(r: Rules) -> tuple[int, ...]:
    """Return the minimums: by step of the team's total where it goes by that, and otherwise by round."""
    return r.least_openings if r.opening_scores else per_round(r, lambda number: r.opening_minimum(number, 0))


def _varies(r: Rules) -> bool:
    return len(set(_minimums(r))) > 1


@OPENING.topic(
    "Points to open",
    Option("opening_minimums", by_round(1000), [50, 90, 120, 150, 180], "How many points do you need to open?", True),
    Option(
        "opening_scores",
        Series(Whole(1, 100_000), 0, 11),
        [],
        "If the points to open go by your total and not by round, at which totals do they step up?",
    ),
    question="How many points do you need to open, round by round?",
    none=Form(
        "Your team’s first meld of a round is its opening. There is no minimum: any meld will do.",
        "No minimum to open.",
        "None",
        card="None",
    ),
    fixed=Form(
        "Your team’s first melds of a round are its opening. They must add up to {points} points or more.",
        "{points} points to open.",
        "{points}",
        answer="The minimum is {points} in every round.",
        card="{points}",
    ),
    by_round=Form(
        "Your team’s first melds of a round are its opening. They must add up to that round’s minimum, or more.",
        "Points to open, by round.",
        "{minimums:commas}",
        answer="The minimum changes with the round.",
    ),
    by_round_with_optional=Form(
        "Your team’s first melds of a round are its opening. They must add up to that round’s minimum, or more.",
        "Points to open, by round.",
        "{minimums:commas}, ({optional})",
        answer="The minimum changes with the round.",
    ),
    by_total=Form(
        "Your team’s first melds of a round are its opening. They must add up to a minimum, which goes by your "
        "team’s total score so far.",
        "Points to open, by team total.",
        "{points}",
        answer="The minimum goes by your team’s total score so far.",
        label="Under {total}",
        figure="{points}",
    ),
    step=Form(row="{points} from {total}", label="From {total}", figure="{points}"),
)
def minimums(r: Rules) -> Finding:
    first, *later = _minimums(r)
    if not _varies(r):
        return claim("fixed", points=first) if first else "none"
    if r.opening_scores:
        steps = (
            claim("step", total=total, points=points) for total, points in zip(r.opening_scores, later, strict=True)
        )
        return [claim("by_total", total=r.opening_scores[0], points=first), *steps]
    lines = list(round_lines(r, 1 + len(later)))
    figures = tuple(r.opening_minimum(number, 0) for _, number in lines)
    if lines[-1][0] == "optional":
        return claim("by_round_with_optional", minimums=figures[:-1], optional=figures[-1])
    return claim("by_round", minimums=figures)


@OPENING.statement(
    rests_on="minimums",
    is_ruling=False,
    **{form: Form(label=label, figure="{points}", card="Round {number}") for form, label in ROUND_LABELS.items()},
)
def minimum_by_round(r: Rules) -> Finding:
    if r.opening_scores or not _varies(r):
        return None
    return [claim(form, number=n, points=r.opening_minimum(n, 0)) for form, n in round_lines(r, len(_minimums(r)))]


@OPENING.statement(
    rests_on="minimums",
    first=Form(minute="In the first round, your team’s first melds must add up to {points} or more."),
)
def first_minimum(r: Rules) -> Finding:
    return claim("first", points=r.opening_minimum(1, 0)) if r.opening_minimum(1, 0) else None


@OPENING.topic(
    "The minimum must be beaten",
    Option("opening_must_exceed", FLAG, False, "Must an opening be worth more than the minimum?"),
    usual="no",
    yes="You have to beat the minimum, so “more than {stated}” is shown here as {least}.",
)
def minimum_beaten(r: Rules) -> Finding:
    if not r.has_minimum:
        return None
    stated, least = next(pair for pair in zip(r.opening_minimums, r.least_openings, strict=True) if pair[0])
    return claim("yes", stated=stated, least=least) if r.opening_must_exceed else "no"


@OPENING.topic(
    "Book bonuses count toward opening",
    Option("opening_counts_books", FLAG, False, "Do book bonuses count toward opening?"),
    usual="no",
    yes=Form("The bonus for a book in your opening counts toward the minimum.", "Book bonuses count."),
    no=Form(short="Card values only."),
)
def bonuses_open(r: Rules) -> Finding:
    return r.opening_counts_books if r.has_minimum else None


OPENING.rules_that(
    "values_only",
    "Count only the cards, never a bonus.",
    when=lambda r: r.has_minimum and not r.opening_counts_books,
)
OPENING.rules_that("open_at_once", "Lay the whole opening down at once.", when=lambda r: r.has_minimum)
OPENING.says(
    "minimum_applies",
    Form(
        "All the points must come from one player, in one meld or several. After that, the whole team melds freely.",
        answer="Your team’s first melds of a round must also reach the opening minimum.",
    ),
    when=lambda r: r.has_minimum and not partners_open_too(r),
)


@OPENING.topic(
    "Each player must open",
    Option("each_player_opens", FLAG, False, "Must each partner open separately?", is_later=True),
    usual="no",
    yes=Form(
        "Each player must open separately, even after a partner has. Count the cards that you lay down, in new melds "
        "or on your team’s. Until then, you play as if your team had not opened.",
        "Each player must open separately.",
        minute="Each player must do that, even after a partner has.",
    ),
)
def each_opens(r: Rules) -> Finding:
    return r.each_player_opens if r.has_minimum and r.has_partners else None


@OPENING.topic(
    "Bonus for opening first",
    Option("first_opening_bonus", POINTS, 0, "What does the first team to open score for it?", is_later=True),
    usual="none",
    none=Form(row="None"),
    bonus=Form("The first team to open in a round scores {points}.", row="{points}"),
)
def opening_first(r: Rules) -> Finding:
    return claim("bonus", points=r.first_opening_bonus) if r.first_opening_bonus else "none"


OPENING.rules_that(
    "below_zero", "A total below zero has the same minimum as zero.", when=lambda r: r.opening_scores and _varies(r)
)
OPENING.term(
    "Opening (going down)",
    "Your team’s first melds of a round, which may have to reach a minimum.",
    *("going down", "first meld", "getting down", "laying down", "melding", "initial meld"),
    term_id="opening",
)
