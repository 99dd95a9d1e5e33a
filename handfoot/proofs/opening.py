"""Proofs of what a team's first melds must be worth."""

from functools import lru_cache
from itertools import product

from handfoot.engine.cards import NATURAL_RANKS, Cards
from handfoot.engine.laying import opening_worth
from handfoot.engine.melds import Meld
from handfoot.engine.openings import after_opening
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.proofs.proof import Found, OneOf, checks, finds
from handfoot.proofs.trial import OPENED, SPARE, Trial, bar, cards, lay, meld
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.statement import Claim, claim

Opening = tuple[Cards, ...]
_ABOVE_ANY_MINIMUM = 1_600


@lru_cache(maxsize=1)
def ladder(t: Trial) -> dict[int, Opening]:
    """Return an opening without a book for each worth that one can have, in rising order."""
    rungs: dict[int, Opening] = {}
    for rank in NATURAL_RANKS[1:]:
        melds = [(size * t.worth(f"{rank}S"), cards(rank, size)) for size in range(t.least, t.book)]
        for (worth, groups), (more, group) in product([(0, ()), *rungs.items()], melds):
            if worth < _ABOVE_ANY_MINIMUM:
                rungs.setdefault(worth + more, (*groups, group))
    return dict(sorted(rungs.items()))


def opens(t: Trial, groups: Opening, number: int, score: int) -> bool:
    return not bar(t.position(sum(groups, SPARE), (), number=number, score=score), lay(*groups))


def _is_minimum(t: Trial, points: int, number: int, score: int = 0) -> bool:
    """Return whether the best opening below the figure is refused, and the least that reaches it is allowed."""
    below = [groups for worth, groups in ladder(t).items() if worth < points][-1:]
    enough = [groups for worth, groups in ladder(t).items() if worth >= points][:1]
    refused = not any(opens(t, groups, number, score) for groups in below)
    return refused and all(opens(t, groups, number, score) for groups in enough)


def _totals(t: Trial) -> list[int]:
    """Return totals worth trying: the extremes, and both sides of each step that the rulebook names."""
    steps = [each.figures["total"] for each in STATEMENTS["minimums"].claims(t.rules) if "total" in each.figures]
    return [-500, 0, *steps, *(step - 1 for step in steps), 10**6]


def minimums_met(t: Trial) -> dict[tuple[int, int], int]:
    """Return the engine's minimum, by round and total."""
    return {(number, score): t.rules.opening_minimum(number, score) for number in t.rounds for score in _totals(t)}


def has_minimum(t: Trial) -> bool:
    return any(minimums_met(t).values())


def is_line_for(t: Trial, line: Claim) -> range:
    """Return the rounds that a line of a table by round speaks for. Empty if its label is wrong."""
    number = line.figures["number"]
    is_optional = t.is_over_after(number - 1, with_extra=False)
    if line.form == "onward":
        return range(number, t.rounds[-1] + 1) if t.is_a_race else range(0)
    return range(number, number + 1) if is_optional == (line.form == "optional") else range(0)


@checks
def minimums(t: Trial, claims: list[Claim]) -> bool:
    form, figures = claims[0]
    series = figures.get("minimums", (figures.get("points", 0),))
    if "optional" in figures:
        series = (*series, figures["optional"])
    if "minimums" in figures and not t.is_a_race:
        is_told_whole = t.is_over_after(len(figures["minimums"]), with_extra=False) and len(series) == len(t.rounds)
        if not is_told_whole or t.is_over_after(len(figures["minimums"]) - 1, with_extra=False):
            return False

    def told(number: int, score: int) -> int:
        reached = [step.figures["points"] for step in claims[1:] if score >= step.figures["total"]]
        points: int = reached[-1] if reached else series[min(number, len(series)) - 1]
        return points

    kinds = len(set(minimums_met(t).values()))
    if (form == "none") == has_minimum(t) or (form in ("none", "fixed")) != (kinds == 1):
        return False
    starts_right = form != "by_total" or figures["total"] == claims[1].figures["total"]
    ends = (t.rounds[0], t.rounds[-1])
    tried = [(number, score) for number, score in minimums_met(t) if score == 0 or number in ends]
    return starts_right and all(_is_minimum(t, told(*each), *each) for each in tried)


@checks
def minimum_by_round(t: Trial, claims: list[Claim]) -> bool:
    told = [(number, line.figures["points"]) for line in claims for number in is_line_for(t, line)]
    varies = len({minimums_met(t)[number, 0] for number in t.rounds}) > 1
    covers = [number for number, _ in told] == (list(t.rounds) if varies else [])
    return covers and all(_is_minimum(t, points, number) for number, points in told)


@checks
def first_minimum(t: Trial, claims: list[Claim]) -> bool:
    points = claims[0].figures["points"] if claims else 0
    return _is_minimum(t, points, 1) and bool(claims) == (points > 0)


@checks
def minimum_beaten(t: Trial, claims: list[Claim]) -> bool:
    if not claims or claims[0].form == "no":
        return bool(claims) == has_minimum(t)
    stated, least = claims[0].figures["stated"], claims[0].figures["least"]
    return (
        least in minimums_met(t).values() and stated < least and not any(stated < worth < least for worth in ladder(t))
    )


def _counts_bonuses(t: Trial) -> tuple[bool, ...]:
    """Return the answers that fit: both, where the book has no bonus to count."""
    book = meld(t.plain_ranks[0], t.book)
    worth, value = opening_worth((book,), t.rules), t.book * t.worth(book.cards[0])
    opens_by_it = all(opens(t, (book.cards,), *when) == (worth >= least) for when, least in minimums_met(t).items())
    return tuple(
        counts for counts in (True, False) if opens_by_it and worth == value + (t.bonus(book) if counts else 0)
    )


@finds
def bonuses_open(t: Trial) -> Found:
    return OneOf(*_counts_bonuses(t)) if has_minimum(t) else None


@finds
def values_only(t: Trial) -> Found:
    return OneOf(*(not counts for counts in _counts_bonuses(t))) if has_minimum(t) else False


@finds
def minimum_applies(t: Trial) -> Found:
    fours = cards("4", t.least)
    is_free_after = not any(bar(t.position(fours + SPARE, number=number), lay(fours)) for number in t.rounds)
    return has_minimum(t) and is_free_after and not partner_must_open(t)


def _after_opening(t: Trial, theirs: tuple[Meld, ...] = ()) -> Round:
    """Return the round once the first player has opened against the highest minimum, with cards to spare."""
    (number, score), _ = max(minimums_met(t).items(), key=lambda each: each[1])
    _, groups = max(ladder(t).items())
    state = t.position(sum(groups, SPARE), (), number=number, score=score, theirs=theirs)
    if bar(state, lay(*groups)):
        # The cards are worth too little for any plain melds to open, so the opening is taken as made.
        return state._replace(teams=state.teams_with(after_opening(state)._replace(melds=(OPENED,))))
    return play(state, lay(*groups))


@lru_cache(maxsize=1)
def partner_must_open(t: Trial) -> bool:
    """Return whether, after one player's opening, the partner still has a minimum to reach and that player none."""
    state = _after_opening(t)
    partners_turn = state._replace(to_move=t.teams % t.seats)
    return state.has_opened and partners_turn.needed_to_open(state.team) > 0


@finds
def each_opens(t: Trial) -> Found:
    return partner_must_open(t) if has_minimum(t) and t.has_partners else None


@finds
def opening_first(t: Trial) -> Found:
    first, second = (
        sum(line.points for line in score_round(_after_opening(t, theirs))[0].lines if line.key == "opened_first")
        for theirs in ((), (OPENED,))
    )
    return None if second else claim("bonus", points=first) if first else "none"


@finds
def open_at_once(t: Trial) -> Found:
    (number, score), minimum = max(minimums_met(t).items(), key=lambda each: each[1])
    worth, part = next(iter(ladder(t).items()))
    holding_more = t.position(sum((*part, cards("K", 200)), SPARE), (), number=number, score=score)
    return bool(minimum) and bool(bar(holding_more, lay(*part))) == (worth < minimum)


@finds
def below_zero(t: Trial) -> Found:
    met = minimums_met(t)
    return len({met[1, score] for score in _totals(t)}) > 1 and _is_minimum(t, met[1, 0], 1, -500)
