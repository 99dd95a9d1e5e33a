"""The pad's three kinds of number box. Each takes a sum, such as 120 + 85 − 20."""

from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.files.toml import quoted
from handfoot.notation.numbers import read_terms
from handfoot.wording.words import points

MOST_COUNT = 999
MOST_POINTS = 99_999


def read_count(text: str) -> int:
    count = sum(read_terms(text))
    if count < 0:
        raise UnreadableError(f"{quoted(text)} isn’t a whole number from 0 up. Type how many, with no minus sign.")
    return _within(MOST_COUNT, count)


def read_points(text: str) -> int:
    return _within(MOST_POINTS, sum(read_terms(text)))


def read_points_against(text: str) -> int:
    """Return a cost, whether it is written as 45 or as −45. A sum that mixes the two raises AmbiguousError."""
    terms = read_terms(text)
    if all(term <= 0 for term in terms):
        return _within(MOST_POINTS, -sum(terms))
    if terms[0] < 0:
        net, whole = abs(sum(terms)), -terms[0] + sum(terms[1:])
        raise AmbiguousError(
            f"{quoted(text)} could be “{points(net)}” or “{points(abs(whole))}”. Type the points to subtract."
        )
    if sum(terms) < 0:
        raise AmbiguousError(
            f"{quoted(text)} comes to {points(sum(terms))}, which could be for you or against you. "
            "Type the points to subtract."
        )
    return _within(MOST_POINTS, sum(terms))


def _within(most: int, number: int) -> int:
    if abs(number) > most:
        raise UnreadableError(f"{points(number)} is over the limit of {most:,}.")
    return number
