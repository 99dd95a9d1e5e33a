"""The same cards under another house's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILDS, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import make_meld
from handfoot.engine.moves import Group, Move, Take, Target
from handfoot.engine.scoring import Score, cards_left, score_tally, tally_of, way_out
from handfoot.engine.state import Round, Team, Way
from handfoot.engine.stock import lay_threes
from handfoot.engine.turn import play, refusal_of
from handfoot.houses.house import House
from handfoot.subjects.rulebook import topics_of
from handfoot.subjects.statement import Topic
from handfoot.wording.narration import narrate
from handfoot.wording.words import books_phrase, capital, kind_name


class Verdict(NamedTuple):
    house: House
    allowed: bool | None  # None where the table itself could not arise
    reason: str
    rule: str = ""
    score: Score | None = None


def any_take(state: Round) -> Take:
    """Return a way of taking the pile that is allowed, or else the likeliest one, whose refusal says why not."""
    hand, rank = state.player.hand, RANK[state.pile[0]]
    alike = tuple(card for card in hand if RANK[card] == rank)
    wilds = tuple(card for card in hand if card in WILDS and card not in alike)
    targets = (None, *(Target(place=place) for place in range(len(state.team.melds))))
    takes = [Take((Group(alike + wilds[:count], target),)) for count in range(len(wilds) + 1) for target in targets]
    return next((take for take in (Take(), *takes) if not refusal_of(state, take)), takes[0])


def move_verdicts(state: Round, move: Move | None, houses: Sequence[House]) -> list[Verdict]:
    """Return each house's verdict on the move. With no move, on taking the pile in any way."""
    verdicts = [_move_verdict(state, move, house) for house in houses]
    if len({verdict.reason for verdict in verdicts if verdict.allowed}) > 1:
        return verdicts
    # The outcome alone does not show why these houses allow what others refuse, so they quote the rule.
    disputed = dict.fromkeys(verdict.rule for verdict in verdicts if verdict.allowed is False)
    topics = [
        topic
        for rule in disputed
        for topic in topics_of(rule, *(house.rules for house in houses))
        if len({topic.brief(house.rules) for house in houses} - {""}) > 1
    ]

    def with_rule(verdict: Verdict) -> Verdict:
        told = (_briefly(topic, verdict.house) for topic in topics)
        return verdict._replace(reason=" ".join(filter(None, [verdict.reason, *told])))

    return [with_rule(verdict) if verdict.allowed else verdict for verdict in verdicts]


def _briefly(topic: Topic, house: House) -> str:
    words, row = topic.said(house.rules), topic.brief(house.rules)
    return row and (words.words("short") or words.words() or f"{topic.label}: {row}.")


def _move_verdict(state: Round, move: Move | None, house: House) -> Verdict:
    if impossible := _cannot_arise(state.team, house):
        return impossible
    state = state._replace(rules=house.rules, number=min(state.number, house.rules.last_round))
    if state.phase == "play":
        state = lay_threes(state)
    move = move or any_take(state)
    try:
        return Verdict(house, True, narrate(state, move, play(state, move)))
    except Refusal as refusal:
        return Verdict(house, False, refusal.message, refusal.rule)


def score_verdicts(state: Round, houses: Sequence[House]) -> list[Verdict]:
    """Return what the first team's table scores."""
    return [table_verdict(state.teams[0], cards_left(state, 0), way_out(state, 0), state.number, h) for h in houses]


def table_verdict(team: Team, left: Cards, out: Way | None, round_number: int, house: House) -> Verdict:
    if impossible := _cannot_arise(team, house):
        return impossible
    rules, remarks = house.rules, []
    if kept := tuple(card for card in team.laid_threes if card not in rules.laid_aside):
        team, left = (
            team._replace(laid_threes=tuple(card for card in team.laid_threes if card not in kept)),
            left + kept,
        )
        remarks.append(f"{capital(kind_name(kept[0]))}s don’t go on the table here, so they count as leftover cards.")
    tally = tally_of(team, left, out, rules)
    if out and any(missing := books_missing(tally.books, round_number, rules)):
        tally = tally._replace(out=None)
        remarks.append(f"Going out would take {books_phrase(missing, 'more ')}, so there’s no bonus for that.")
    return Verdict(house, True, " ".join(remarks), "scoring", score_tally(tally, rules, round_number))


def _cannot_arise(team: Team, house: House) -> Verdict | None:
    try:
        for meld in team.melds:
            make_meld(meld.cards, house.rules)
    except Refusal as refusal:
        return Verdict(house, None, refusal.cause, refusal.rule)
    return None
