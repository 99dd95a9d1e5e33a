"""What two rule sets say about one place, cut down to the part that differs."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.statement import Passage, Said, claim, passage
from handfoot.visiting.places import Place


class Contrast(NamedTuple):
    """A side is empty if it has no such rule."""

    usual: Passage
    tonight: Passage


def told(place: Place, rules: Rules) -> Passage:
    """Return the sentences and the lines of figures that tell a place."""
    found = Passage(said for said in passage(place.statements, rules) if said.words.text or said.words.label)
    return found if found or not place.otherwise else STATEMENTS[place.otherwise].said(rules).worded_for("text")


def contrasts(place: Place, usual: Rules, tonight: Rules) -> list[Contrast]:
    """Return nothing if the guest would play no differently, and otherwise one contrast, or one for each rank."""
    whole = Contrast(told(place, usual), told(place, tonight))
    if _wording(whole.usual) == _wording(whole.tonight):
        return []
    narrow = _NARROWERS.get(place.id)
    return list(narrow(whole, usual, tonight)) if narrow else [whole]


def _wording(words: Passage) -> tuple[list[str], list[tuple[str, str]]]:
    return words.parts("text"), words.lines


def _round_in(words: Passage, number: int) -> str | None:
    """Return a table's figure for a round, or None if the game has no such round."""
    for line in words.worded_for("label"):
        first = line.claim.figures["number"]
        if first == number or (line.claim.form == "onward" and first < number):
            return line.words.figure
    return None


def _changed_rounds(whole: Contrast, usual: Rules, tonight: Rules) -> Iterator[Contrast]:
    """Two tables by round that mostly agree are cut to those of tonight's rounds in which they differ."""
    if not all(any("number" in line.claim.figures for line in side.worded_for("label")) for side in whole):
        yield whole
        return
    rounds = [n for n in tonight.distinct_rounds if _round_in(whole.usual, n) != _round_in(whole.tonight, n)]

    def cut(words: Passage) -> Passage:
        lines = [line for line in words.worded_for("label") if any(_round_in(Passage([line]), n) for n in rounds)]
        return Passage([*words.worded_for("text"), *lines]) if lines else words

    if 2 * len(rounds) > len(tonight.distinct_rounds):
        yield whole
    elif rounds:
        yield Contrast(cut(whole.usual), cut(whole.tonight))


def _changed_values(whole: Contrast, usual: Rules, tonight: Rules) -> Iterator[Contrast]:
    """Only ranks whose value changes are named. A 3's value is told with the melding of 3s."""
    before, now = (
        {
            rank: band.claim.figures["points"]
            for band in STATEMENTS["values_without_threes"].said(rules)
            for rank in reversed(band.claim.figures["ranks"])
        }
        for rules in (usual, tonight)
    )
    statement = whole.tonight[0].statement
    was: list[Said] = []
    becomes: list[Said] = []
    for band in whole.tonight:
        ranks = (rank for rank in band.claim.figures["ranks"] if rank in now)
        for old, run in groupby(ranks, key=before.get):
            named = tuple(run)
            if old != now[named[0]]:
                becomes.append(statement.say(claim("band", ranks=named, points=now[named[0]])))
                was += [] if old is None else [statement.say(claim("band", ranks=named, points=old))]
    if becomes:
        yield Contrast(Passage(was), Passage(becomes))


def _rank_by_rank(whole: Contrast, usual: Rules, tonight: Rules) -> Iterator[Contrast]:
    """Each rank's bonus is a rule to itself, which either side may lack."""
    before, now = (
        {said.claim.figures["rank"]: Passage([said]) for said in side if "rank" in said.claim.figures} for side in whole
    )
    for rank in now | before:
        if before.get(rank) != now.get(rank):
            yield Contrast(before.get(rank, Passage()), now.get(rank, Passage()))


_NARROWERS: dict[str, Callable[[Contrast, Rules, Rules], Iterator[Contrast]]] = {
    "minimums": _changed_rounds,
    "books_to_go_out": _changed_rounds,
    "values_without_threes": _changed_values,
    "rank_bonuses": _rank_by_rank,
}
