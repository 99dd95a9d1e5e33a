"""What a change costs a guest who goes by habit: its place's weight, plus the points by which its figures differ."""

from handfoot.subjects.statement import Passage
from handfoot.visiting.contrast import Contrast
from handfoot.visiting.places import SETUP, Place

# The names of the figures that are points, as against counts of cards or rounds.
_POINTS = ("points", "clean", "dirty", "meld", "discard")
# A guest pays all of a penalty that has risen. Any other figure only changes what is worth trying for.
_MISJUDGED_DISCOUNT = 4
# Most games never reach an optional round.
_OPTIONAL_ROUND_DISCOUNT = 10
# Each heading, with the least stake that goes under it.
_HEADINGS = (("Costly to forget", 200), ("Worth knowing", 50), ("Small differences", 1))
_SETUP_HEADING = "Your host will see to these"


def stake_of(place: Place, contrast: Contrast) -> int:
    if place.weight == SETUP:
        return SETUP
    rises = _rises(_amounts(contrast.usual), _amounts(contrast.tonight))
    costs = (rise if place.is_burden and rise > 0 else abs(rise) // _MISJUDGED_DISCOUNT for rise in rises)
    is_alike = _forms(contrast.usual) == _forms(contrast.tonight)
    weight = place.weight_if_alike if is_alike and place.weight_if_alike is not None else place.weight
    stake = weight + max(costs)
    is_optional = _forms(contrast.tonight.worded_for("label")) == {"optional"}
    return stake // _OPTIONAL_ROUND_DISCOUNT if is_optional else stake


def stake_of_new_rule(place: Place, words: Passage) -> int:
    """Return the stake of a rule that comes with another change. Habit never leads the guest into its penalty."""
    return stake_of(place._replace(is_burden=False), Contrast(Passage(), words))


def heading_for(stake: int) -> str:
    return next((heading for heading, least in _HEADINGS if stake >= least), _SETUP_HEADING)


def _forms(words: Passage) -> set[str]:
    return {said.claim.form for said in words}


def _amounts(words: Passage) -> list[int]:
    """Return the points that the words give. Words that give none stand for no points."""
    figures = (said.claim.figures[name] for said in words for name in _POINTS if name in said.claim.figures)
    return [amount for figure in figures for amount in (figure if isinstance(figure, tuple) else [figure])] or [0]


def _rises(before: list[int], now: list[int]) -> list[int]:
    """Return the differences: figure by figure where they pair off, and otherwise at either extreme."""
    if len(before) != len(now):
        before, now = [min(before), max(before)], [min(now), max(now)]
    return [new - old for old, new in zip(before, now, strict=True)]
